import { allOf, MAY_MOVE_STOCK, stockApi, type Item } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Amount, Blank, ButtonLink, isZero, List, useCan, type ListColumn } from '@ta/ui';
import { ArrowLeftRight, PackagePlus, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfNewDocument } from '../paths';
import { useWarehouseFilter } from '../warehouses/use-warehouses';
import { MOVE_COLUMNS, MOVE_TYPE_FILTER } from './move-columns';
import { useSourcePath } from './move-sources';
import { UnitCost } from './stock-figures';

const COLUMNS: ListColumn<typeof stockApi.listMoves>[] = [
  MOVE_COLUMNS.date,
  MOVE_COLUMNS.document,
  { header: 'Cari', grow: true, from: 'sm', cell: ({ partyName }) => partyName ?? <Blank /> },
  MOVE_COLUMNS.warehouse,
  MOVE_COLUMNS.quantity,
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'xl',
    cell: ({ quantity, unitCost }) => (isZero(quantity) ? <Blank /> : <UnitCost plain value={unitCost} />),
  },
  MOVE_COLUMNS.value,
  {
    header: 'Kalan',
    numeric: true,
    cell: ({ after }) => <span className="font-medium">{formatNumber(after.quantity)}</span>,
  },
  { header: 'Kalan değer', numeric: true, cell: ({ after }) => <Amount plain value={after.value} /> },
];

export function MoveList({ item }: { item: Item }): ReactNode {
  const can = useCan();
  const warehouseFilter = useWarehouseFilter();
  return (
    <List
      route={stockApi.listMoves}
      label="Stok hareketleri"
      title="Stok hareketleri"
      fixed={{ params: { id: item.id } }}
      columns={COLUMNS.filter((column) => column !== MOVE_COLUMNS.warehouse || warehouseFilter.length > 0)}
      rowHref={useSourcePath()}
      filters={item.lastMoveDate ? [MOVE_TYPE_FILTER, ...warehouseFilter] : []}
      dates={item.lastMoveDate !== null}
      empty={{
        icon: ArrowLeftRight,
        title: 'Henüz stok hareketi yok',
        description:
          'Elinizde bu üründen varsa açılış stoğu girin. Sonrası alış ve satışlarla kendiliğinden işlenir.',
        action: (
          <>
            {can(MAY_MOVE_STOCK) && (
              <ButtonLink icon={PackagePlus} to={pathOfNewDocument({ type: 'opening', productId: item.id })}>
                Açılış stoğu gir
              </ButtonLink>
            )}
            {can(allOf('sales:view', 'sales:create')) && (
              <ButtonLink icon={ShoppingCart} to="/sales/add?direction=purchase">
                Alış faturası gir
              </ButtonLink>
            )}
          </>
        ),
      }}
    />
  );
}
