import { allOf, documentsApi, itemsApi, partiesApi } from '@ta/contracts';
import { useApiQuery, useCan, useMe } from '@ta/ui';
import { Building2, FileText, PackagePlus, ShoppingCart, UserPlus, type LucideIcon } from 'lucide-react';

const MAY_SET_UP = allOf('company:manage', 'customers:view', 'products:view', 'sales:view');

export interface Step {
  title: string;
  description: string;
  icon: LucideIcon;
  action: string;
  to: string;
  isDone: boolean;
}

export interface FirstSteps {
  steps: Step[];
  /** Nothing has been entered that a figure could be made of. */
  isBlank: boolean;
}

/** The way to the first sales invoice, for those who run the company. Null once there is one, or if that is unknown. */
export function useFirstSteps(): FirstSteps | 'pending' | null {
  const { company } = useMe();
  const enabled = useCan()(MAY_SET_UP) && !company.isSample;
  const invoices = useApiQuery(
    documentsApi.listDocuments,
    { query: { type: 'invoice', direction: 'sale', status: 'issued', limit: 1 } },
    { enabled },
  );
  const ifNew = { enabled: invoices.data?.total === 0 };
  const parties = useApiQuery(partiesApi.listParties, { query: { limit: 1 } }, ifNew);
  const items = useApiQuery(itemsApi.listItems, { query: { limit: 1, sort: '-quantity' } }, ifNew);

  if (!enabled || invoices.data?.total) return null;
  // A service that is down must not hold up the other modules' cards.
  if ([invoices, parties, items].some(({ data, failureCount }) => !data && failureCount > 0)) return null;
  if (!parties.data || !items.data) return 'pending';

  const [hasParty, hasItem] = [parties.data.total > 0, items.data.total > 0];
  const steps = [
    {
      title: 'Şirket bilgilerinizi girin',
      description: 'Vergi numaranız ve adresiniz faturalarınızda yer alır.',
      icon: Building2,
      action: 'Ayarları aç',
      to: '/settings',
      isDone: Boolean(company.taxNumber),
    },
    {
      title: 'İlk müşterinizi ekleyin',
      description: 'Adı yeterli; bakiyesi ve ekstresi kendiliğinden tutulur.',
      icon: UserPlus,
      action: 'Müşteri ekle',
      to: '/modules/customers/add',
      isDone: hasParty,
    },
    {
      title: 'Sattıklarınızı tanımlayın',
      description: 'Ürün ya da hizmetinizi fiyatı ve KDV oranıyla kaydedin.',
      icon: PackagePlus,
      action: 'Ürün ekle',
      to: '/products/add',
      isDone: hasItem,
    },
    {
      title: 'Stoğunuzu girin',
      description: 'Alış faturasıyla mal stoğa girer. Yalnızca hizmet satıyorsanız geçin.',
      icon: ShoppingCart,
      action: 'Alış gir',
      to: '/modules/purchases/add',
      isDone: items.data.items.some(({ lastMoveDate }) => lastMoveDate !== null),
    },
    {
      title: 'İlk faturanızı kesin',
      description: 'Stok düşer, müşteri borçlanır, muhasebe kaydı oluşur.',
      icon: FileText,
      action: 'Fatura kes',
      to: '/sales/add',
      isDone: false,
    },
  ];
  return { steps, isBlank: !hasParty && !hasItem };
}
