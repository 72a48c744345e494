import { E_INVOICE_PROFILE_NAMES, MAX_PAGE_SIZE, priceListsApi, type Party } from '@ta/contracts';
import { formatIban } from '@ta/domain';
import { Badge, Card, Facts, TextLink, useApiQuery, useCan } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { EmailLink, PhoneLink } from './contact-links';

export function DetailsCard({ party }: { party: Party }): ReactNode {
  const { street, district, city } = party.address;
  return (
    <Card title="Cari bilgileri">
      <Facts
        facts={[
          ['Kod', party.code],
          [party.taxNumber?.length === 11 ? 'T.C. kimlik no' : 'Vergi no', party.taxNumber],
          ['Vergi dairesi', party.taxOffice],
          [
            'e-Fatura',
            party.eInvoiceProfile ? E_INVOICE_PROFILE_NAMES[party.eInvoiceProfile] : 'Mükellef değil',
          ],
          ['Vade', party.paymentTermDays === 0 ? 'Peşin' : `${party.paymentTermDays} gün`],
          ['Fiyat listesi', party.priceListId && <PriceListName id={party.priceListId} />],
          ['IBAN', party.iban && formatIban(party.iban)],
          ['Telefon', party.phone && <PhoneLink phone={party.phone} />],
          ['E-posta', party.email && <EmailLink email={party.email} />],
          ['Adres', [street, [district, city].filter(Boolean).join(' / ')].filter(Boolean).join('\n')],
          ['Not', party.note],
        ]}
      />
      <div className="mt-3 flex flex-wrap gap-1 empty:hidden">
        {party.tags.map((tag) => (
          <Link
            key={tag}
            to={`/modules/customers?tag=${encodeURIComponent(tag)}`}
            className="flex h-6 items-center rounded-md"
          >
            <Badge>{tag}</Badge>
          </Link>
        ))}
      </div>
    </Card>
  );
}

function PriceListName({ id }: { id: string }): ReactNode {
  const mayOpen = useCan()(priceListsApi.getPriceList);
  const { data, isError } = useApiQuery(priceListsApi.listPriceLists, { query: { limit: MAX_PAGE_SIZE } });
  if (!data) return isError ? <span className="text-bad">Yüklenemedi</span> : '…';
  const name = data.items.find((list) => list.id === id)?.name;
  if (!name) return 'Liste silinmiş';
  return mayOpen ? <TextLink to={`/modules/sales/price-lists/${id}`}>{name}</TextLink> : name;
}
