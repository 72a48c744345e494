import { invoicesApi, type Direction } from '@ta/contracts';
import { List, Page, useUrlState, type ListFilter } from '@ta/ui';
import { FileText, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfInvoice, TERMS } from '../directions';
import { columnsOf } from './columns';
import { NewInvoiceLink } from './new-invoice-link';

const STATUS_FILTER: ListFilter = {
  name: 'status',
  label: 'Durum',
  all: 'Tümü',
  choices: [
    { value: 'issued', label: 'Kesinleşen' },
    { value: 'draft', label: 'Taslak' },
  ],
};

const EMPTY = {
  sale: {
    icon: FileText,
    title: 'Henüz satış faturası yok',
    description: 'Fatura kestiğinizde stok düşer, müşteri borçlanır ve muhasebe kaydı kendiliğinden oluşur.',
  },
  purchase: {
    icon: ShoppingCart,
    title: 'Henüz alış faturası yok',
    description: 'Tedarikçinizin faturasını girdiğinizde ürünler stoğa, tutar da cari hesabına işlenir.',
  },
};

function InvoicesPage({ direction }: { direction: Direction }): ReactNode {
  const { listTitle, party } = TERMS[direction];
  const [{ status }] = useUrlState();
  const add = <NewInvoiceLink direction={direction} />;
  return (
    <Page title={listTitle} actions={add}>
      <List
        route={invoicesApi.listInvoices}
        label={listTitle}
        fixed={{ query: { direction } }}
        columns={columnsOf(direction, status === 'draft' ? 'Taslak toplamı' : 'Kesinleşen toplam')}
        rowHref={pathOfInvoice}
        search={`Fatura no ya da ${party.toLocaleLowerCase('tr')}`}
        filters={[STATUS_FILTER]}
        dates
        empty={{ ...EMPTY[direction], action: add }}
      />
    </Page>
  );
}

export const SalesPage = (): ReactNode => <InvoicesPage direction="sale" />;
export const PurchasesPage = (): ReactNode => <InvoicesPage direction="purchase" />;
