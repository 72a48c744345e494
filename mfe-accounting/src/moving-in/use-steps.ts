import {
  assetsApi,
  employeesApi,
  employeesImport,
  itemsApi,
  itemsImport,
  openingStockImport,
  partiesApi,
  partiesImport,
  priceListsApi,
  trialBalanceImport,
  type ImportSpec,
  type MovingIn,
  type OpeningDetail,
  type OpeningItemKind,
  type Page,
  type Route,
  type Args,
} from '@ta/contracts';
import { formatMoney, formatNumber, money, sumBy } from '@ta/domain';
import { useApiQuery, useCan } from '@ta/ui';
import { ACCOUNTING } from '../links';
import { differs } from './differences-card';
import { ITEM_IMPORTS, itemsHref, MONEY_ACCOUNTS } from './paths';

export interface Step {
  title: string;
  hint: string;
  /** What is there already; null while nothing is. */
  status: string | null;
  /** Its accounts differ from the trial balance. */
  differs?: boolean;
  /** Where its records are. */
  to: string;
  /** A step without one is done on the page of its records. */
  spec?: ImportSpec;
  /** The import's options, which also filter the list that is counted. */
  options?: Record<string, string>;
}

const counted = (count: number, noun: string): string | null =>
  count ? `${formatNumber(String(count))} ${noun}` : null;

/** No step at all for a user who may not see its list. Every company starts with `given` records. */
function useListStep(
  list: Route,
  noun: string,
  { given = 0, ...step }: Omit<Step, 'status'> & { given?: number },
): Step[] {
  const enabled = useCan()(list);
  const { data } = useApiQuery(list, { query: { ...step.options, limit: 1 } } as Args<Route>, { enabled });
  const total = (data as Page<unknown> | undefined)?.total ?? 0;
  return enabled ? [{ ...step, status: total > given ? counted(total, noun) : null }] : [];
}

export function useRecordSteps(): Step[] {
  return [
    ...useListStep(partiesApi.listParties, 'cari', {
      title: 'Müşteriler',
      hint: 'Bakiyeler, faturalar ve çekler bu kartlara bağlanır.',
      to: '/modules/customers?role=customer',
      spec: partiesImport,
      options: { role: 'customer' },
    }),
    ...useListStep(partiesApi.listParties, 'cari', {
      title: 'Tedarikçiler',
      hint: 'Türü yazılı tek bir cari listeniz varsa onu bir kez yükleyin.',
      to: '/modules/customers?role=supplier',
      spec: partiesImport,
      options: { role: 'supplier' },
    }),
    ...useListStep(itemsApi.listItems, 'kart', {
      title: 'Ürünler ve hizmetler',
      hint: 'Kodları, birimleri, fiyatları ve barkodlarıyla.',
      to: '/modules/products',
      spec: itemsImport,
    }),
    ...useListStep(priceListsApi.listPriceLists, 'liste', {
      title: 'Fiyat listeleri',
      hint: 'Bayi ya da toptan listesini açın, fiyatlarını sayfasından aktarın.',
      to: '/modules/sales/price-lists',
    }),
    ...useListStep(employeesApi.listEmployees, 'kişi', {
      title: 'Çalışanlar',
      hint: 'İzin ve bordroyu burada tutacaksanız.',
      to: '/employees',
      spec: employeesImport,
      given: 1,
    }),
  ];
}

export function useBalanceSteps({ accounts, counts, trialBalanceEntryId }: MovingIn): Step[] {
  const under = (detail: OpeningDetail): MovingIn['accounts'] =>
    accounts.filter((each) => each.detail === detail);
  const differ = (detail: OpeningDetail): boolean => under(detail).some(differs);
  function worth(detail: OpeningDetail): Pick<Step, 'status' | 'differs'> {
    const booked = sumBy(under(detail), (account) => money.parse(account.booked));
    return { status: booked === 0n ? null : formatMoney(money.format(booked)), differs: differ(detail) };
  }
  function items(kind: OpeningItemKind): Omit<Step, 'hint'> {
    const spec = ITEM_IMPORTS[kind];
    return { spec, title: spec.title, to: itemsHref(kind), status: counted(counts[kind], spec.noun) };
  }

  return [
    {
      ...worth('stock'),
      title: 'Açılış stoğu',
      hint: 'Depo depo miktar ve maliyet.',
      to: '/products/documents?type=opening',
      spec: openingStockImport,
    },
    { ...items('invoice'), hint: 'Ödenmemiş faturalar, vadeleriyle.' },
    {
      ...items('balance'),
      differs: differ('parties'),
      hint: 'Toplam bakiye; açık faturalar iki kez sayılmaz.',
    },
    { ...items('cheque'), differs: differ('cheques'), hint: 'Elinizdeki ve henüz ödenmemiş evrak.' },
    {
      ...worth('money'),
      title: 'Kasa ve banka',
      hint: 'Her hesabın sayfasında “Açılış bakiyesi” ile girilir.',
      to: MONEY_ACCOUNTS,
    },
    {
      title: 'Açılış mizanı',
      hint: 'Mali müşavirinizden isteyin; kalan hesapları getirir, ötekileri denetler.',
      status: trialBalanceEntryId && counted(accounts.length, 'hesap'),
      to: `${ACCOUNTING}/journal-entries?sourceId=${trialBalanceEntryId ?? ''}`,
      spec: trialBalanceImport,
    },
    ...useListStep(assetsApi.listAssets, 'kart', {
      title: 'Sabit kıymetler',
      hint: 'Amortismanı sürecek olanların kartlarını açın.',
      to: `${ACCOUNTING}/fixed-assets`,
    }),
  ];
}
