import type { StockMove } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, choicesOf, type Column, type ListFilter } from '@ta/ui';
import { MOVE_NAMES, nameOfMove } from './move-sources';
import { Change } from './stock-figures';

type MoveColumn = Column<StockMove, unknown>;

/** What a product's moves and the whole ledger both show. */
export const MOVE_COLUMNS = {
  date: {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  document: {
    header: 'Belge',
    from: 'md',
    cell: (move) => (
      <>
        <span className="inline-block w-25">{nameOfMove(move)}</span>
        <span className="text-muted tabular-nums">{move.source.number}</span>
      </>
    ),
  },
  warehouse: {
    header: 'Depo',
    from: 'lg',
    cell: ({ warehouseName }) => <span className="block max-w-32 truncate text-muted">{warehouseName}</span>,
  },
  quantity: { header: 'Miktar', numeric: true, cell: ({ quantity }) => <Change value={quantity} /> },
  value: {
    header: 'Maliyet tutarı',
    numeric: true,
    from: 'xl',
    cell: ({ value }) => <Amount plain value={value} />,
  },
} satisfies Record<string, MoveColumn>;

export const MOVE_TYPE_FILTER: ListFilter = {
  name: 'type',
  label: 'Hareket türü',
  all: 'Tüm hareketler',
  choices: choicesOf(MOVE_NAMES),
};
