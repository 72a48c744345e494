import { allOf, stockApi, type Item, type StockMove } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import { Amount, Blank, ButtonLink, List, useCan, type ListColumn } from '@ta/ui';
import { ArrowLeftRight, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { UnitCost } from './stock-figures';

const isIssue = (move: StockMove): boolean => move.quantity.startsWith('-');

const COLUMNS: ListColumn<typeof stockApi.listMoves>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  {
    header: 'Belge',
    from: 'md',
    cell: ({ source }) => (
      <>
        <span className="inline-block w-10">{source.type === 'sale-invoice' ? 'Satış' : 'Alış'}</span>
        <span className="text-muted tabular-nums">{source.number}</span>
      </>
    ),
  },
  { header: 'Cari', grow: true, from: 'sm', cell: ({ partyName }) => partyName ?? <Blank /> },
  {
    header: 'Miktar',
    numeric: true,
    cell: (move) =>
      isIssue(move) ? (
        formatNumber(move.quantity)
      ) : (
        <span className="text-good">+{formatNumber(move.quantity)}</span>
      ),
  },
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'xl',
    cell: ({ unitCost }) => <UnitCost plain value={unitCost} />,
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
        description: 'Ürün, alış faturasıyla stoğa girer ve satış faturasıyla çıkar.',
        action: can(allOf('sales:view', 'sales:create')) && (
          <ButtonLink variant="primary" icon={ShoppingCart} to="/sales/add?direction=purchase">
            Alış faturası gir
          </ButtonLink>
        ),
      }}
    />
  );
}
