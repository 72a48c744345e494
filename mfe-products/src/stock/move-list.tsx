import { allOf, stockApi, type Item, type SourceDocument, type StockMove } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import { Amount, Blank, ButtonLink, isZero, List, useCan, type ListColumn } from '@ta/ui';
import { ArrowLeftRight, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { UnitCost } from './stock-figures';

const isIssue = (move: StockMove): boolean => move.quantity.startsWith('-');

const MOVE_NAMES: Partial<Record<SourceDocument['type'], string>> = {
  'sale-delivery': 'Sevk',
  'sale-invoice': 'Satış',
  'sale-return': 'Satış iadesi',
  'purchase-delivery': 'Mal kabulü',
  'purchase-invoice': 'Alış',
  'purchase-return': 'Alış iadesi',
};

function nameOf({ source, quantity }: StockMove): string | undefined {
  if (isZero(quantity)) return 'Fiyat farkı';
  return source.cancellation ? 'İptal' : MOVE_NAMES[source.type];
}

const COLUMNS: ListColumn<typeof stockApi.listMoves>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  {
    header: 'Belge',
    from: 'md',
    cell: (move) => (
      <>
        <span className="inline-block w-21">{nameOf(move)}</span>
        <span className="text-muted tabular-nums">{move.source.number}</span>
      </>
    ),
  },
  { header: 'Cari', grow: true, from: 'sm', cell: ({ partyName }) => partyName ?? <Blank /> },
  {
    header: 'Miktar',
    numeric: true,
    cell: (move) =>
      isZero(move.quantity) ? (
        <Blank />
      ) : isIssue(move) ? (
        formatNumber(move.quantity)
      ) : (
        <span className="text-good">+{formatNumber(move.quantity)}</span>
      ),
  },
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'xl',
    cell: ({ quantity, unitCost }) => (isZero(quantity) ? <Blank /> : <UnitCost plain value={unitCost} />),
  },
  {
    header: 'Maliyet tutarı',
    numeric: true,
    from: 'xl',
    cell: ({ value }) => <Amount plain value={value} />,
  },
  {
    header: 'Kalan',
    numeric: true,
    cell: ({ after }) => <span className="font-medium">{formatNumber(after.quantity)}</span>,
  },
  { header: 'Kalan değer', numeric: true, cell: ({ after }) => <Amount plain value={after.value} /> },
];

export function MoveList({ item }: { item: Item }): ReactNode {
  const can = useCan();
  return (
    <List
      route={stockApi.listMoves}
      label="Stok hareketleri"
      title="Stok hareketleri"
      fixed={{ params: { id: item.id } }}
      columns={COLUMNS}
      rowHref={can(allOf('sales:view')) ? ({ source }) => `/sales/${source.id}` : undefined}
      empty={{
        icon: ArrowLeftRight,
        title: 'Henüz stok hareketi yok',
        description: 'Ürün, alış faturası ya da irsaliyesiyle stoğa girer, satışla çıkar.',
        action: can(allOf('sales:view', 'sales:create')) && (
          <ButtonLink variant="primary" icon={ShoppingCart} to="/sales/add?direction=purchase">
            Alış faturası gir
          </ButtonLink>
        ),
      }}
    />
  );
}
