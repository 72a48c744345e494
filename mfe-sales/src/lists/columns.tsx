import type { Direction, invoicesApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Badge, Blank, type ListColumn } from '@ta/ui';
import { TERMS } from '../directions';
import { InvoiceStatus } from '../payments/invoice-status';

export type InvoiceColumn = ListColumn<typeof invoicesApi.listInvoices>;

export const DATE: InvoiceColumn = {
  header: 'Tarih',
  sort: 'date',
  cell: (invoice) => <span className="tabular-nums">{formatDate(invoice.date)}</span>,
};

export const NUMBER: InvoiceColumn = {
  header: 'Fatura no',
  sort: 'number',
  from: 'md',
  cell: (invoice) => <span className="text-muted tabular-nums">{invoice.number ?? <Blank />}</span>,
};

export const DUE_DATE: InvoiceColumn = {
  header: 'Vade',
  sort: 'dueDate',
  from: 'lg',
  cell: (invoice) => <span className="text-muted tabular-nums">{formatDate(invoice.dueDate)}</span>,
};

export const STATUS: InvoiceColumn = {
  header: 'Durum',
  from: 'sm',
  cell: (invoice) => <InvoiceStatus invoice={invoice} />,
};

export const PAYABLE: InvoiceColumn = {
  header: 'Toplam',
  sort: 'payable',
  numeric: true,
  cell: ({ status, totals }) => (
    <Amount value={totals.payable} className={status === 'draft' ? 'text-faint italic' : 'font-medium'} />
  ),
};

export function partyColumn(header: string): InvoiceColumn {
  return {
    header,
    sort: 'party',
    grow: true,
    link: true,
    cell: (invoice) => (
      <>
        {invoice.status === 'draft' && (
          <span className="mr-1.5 sm:hidden">
            <Badge>Taslak</Badge>
          </span>
        )}
        {invoice.party.name}
      </>
    ),
  };
}

const SUPPLIER_NUMBER: InvoiceColumn = {
  header: 'Tedarikçi fatura no',
  from: 'xl',
  cell: (invoice) => (
    <span className="block max-w-40 truncate text-muted tabular-nums">{invoice.supplierNumber}</span>
  ),
};

function sumColumn(header: string, name: 'net' | 'vat'): InvoiceColumn {
  return {
    header,
    numeric: true,
    from: 'xl',
    cell: ({ totals }) => <Amount value={totals[name]} className="text-muted" />,
    footer: ({ totals }) => <Amount value={totals[name]} />,
  };
}

export function columnsOf(direction: Direction, totalsLabel: string): InvoiceColumn[] {
  return [
    DATE,
    direction === 'sale' ? NUMBER : SUPPLIER_NUMBER,
    { ...partyColumn(TERMS[direction].party), footer: () => totalsLabel },
    DUE_DATE,
    STATUS,
    sumColumn('Matrah', 'net'),
    sumColumn('KDV', 'vat'),
    { ...PAYABLE, footer: ({ totals }) => <Amount value={totals.payable} /> },
  ];
}
