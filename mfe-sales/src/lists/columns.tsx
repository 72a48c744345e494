import { isIncoming, type DocumentKind, type DocumentRow, type documentsApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Badge, Blank, type ListColumn } from '@ta/ui';
import type { ReactNode } from 'react';
import { DocumentStatus } from '../document/document-status';
import { SIDES, supplierNumberLabelOf, TYPES } from '../kinds';

export type DocumentColumn = ListColumn<typeof documentsApi.listDocuments>;

const quiet = (text: string | null): ReactNode => (
  <span className="block max-w-40 truncate text-muted tabular-nums">{text ?? <Blank />}</span>
);

export const DATE: DocumentColumn = {
  header: 'Tarih',
  sort: 'date',
  cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
};

export const NUMBER: DocumentColumn = {
  header: 'Belge no',
  sort: 'number',
  from: 'md',
  cell: ({ number }) => quiet(number),
};

export const STATUS: DocumentColumn = {
  header: 'Durum',
  from: 'sm',
  cell: (row) => <DocumentStatus document={row} />,
};

/** These do not count towards a list's totals. */
const UNCOUNTED: Partial<Record<DocumentRow['status'], { word: string; look: string }>> = {
  draft: { word: 'Taslak', look: 'text-faint italic' },
  cancelled: { word: 'İptal', look: 'text-faint line-through' },
};

export const PAYABLE: DocumentColumn = {
  header: 'Toplam',
  sort: 'payable',
  numeric: true,
  exported: [
    { header: 'Toplam', numeric: true, cell: ({ inLira }) => <Amount value={inLira.payable} /> },
    {
      header: 'Döviz tutarı',
      numeric: true,
      cell: ({ currency, totals }) =>
        currency !== 'TRY' && <Amount currency={currency} value={totals.payable} />,
    },
  ],
  cell: ({ status, currency, totals, inLira }) => (
    <>
      {currency !== 'TRY' && (
        <Amount
          currency={currency}
          value={totals.payable}
          className="mr-2 text-xs text-faint max-md:hidden"
        />
      )}
      <Amount value={inLira.payable} className={UNCOUNTED[status]?.look ?? 'font-medium'} />
    </>
  ),
};

export function partyColumn(header: string): DocumentColumn {
  return {
    header,
    sort: 'party',
    grow: true,
    link: true,
    cell: ({ status, party }) => (
      <>
        {UNCOUNTED[status] && (
          <span className="mr-1.5 sm:hidden">
            <Badge>{UNCOUNTED[status].word}</Badge>
          </span>
        )}
        {party.name}
      </>
    ),
  };
}

function sumColumn(header: string, name: 'net' | 'vat'): DocumentColumn {
  return {
    header,
    numeric: true,
    from: 'xl',
    cell: ({ inLira }) => <Amount value={inLira[name]} className="text-muted" />,
    footer: ({ totals }) => <Amount value={totals[name]} />,
  };
}

function deadlineColumns({ type }: DocumentKind): DocumentColumn[] {
  const header = TYPES[type].dueLabel;
  if (header)
    return [{ header, sort: 'dueDate', from: 'lg', cell: ({ dueDate }) => quiet(formatDate(dueDate)) }];
  if (type !== 'delivery') return [];
  return [
    {
      header: 'Son fatura günü',
      from: 'lg',
      cell: ({ invoiceBy }) => quiet(invoiceBy && formatDate(invoiceBy)),
    },
  ];
}

export function columnsOf(kind: DocumentKind, totalsLabel: string): DocumentColumn[] {
  const theirNumber: DocumentColumn = {
    header: supplierNumberLabelOf(kind),
    from: 'xl',
    cell: ({ supplierNumber }) => quiet(supplierNumber),
  };
  return [
    DATE,
    kind.type === 'invoice' && isIncoming(kind)
      ? theirNumber
      : { ...NUMBER, header: `${TYPES[kind.type].noun} no` },
    { ...partyColumn(SIDES[kind.direction].party), footer: () => totalsLabel },
    ...deadlineColumns(kind),
    STATUS,
    sumColumn('Matrah', 'net'),
    sumColumn('KDV', 'vat'),
    { ...PAYABLE, footer: ({ totals }) => <Amount value={totals.payable} /> },
  ];
}
