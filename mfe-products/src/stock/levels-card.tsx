import { warehousesApi, type Item, type ItemLevel } from '@ta/contracts';
import { Amount, Card, DataTable, Loaded, useApiQuery, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { WAREHOUSES } from '../paths';
import { Quantity } from './stock-figures';

export function LevelsCard({ item: { id, unit } }: { item: Item }): ReactNode {
  const columns: Column<ItemLevel>[] = [
    { header: 'Depo', grow: true, cell: ({ warehouseName }) => warehouseName },
    {
      header: 'Eldeki',
      numeric: true,
      cell: ({ quantity }) => <Quantity blankIfZero value={quantity} unit={unit} />,
    },
    {
      header: 'Ayrılan',
      numeric: true,
      cell: ({ held }) => <Quantity blankIfZero value={held} unit={unit} />,
    },
    { header: 'Değer', numeric: true, from: 'sm', cell: ({ value }) => <Amount blankIfZero value={value} /> },
  ];
  return (
    <Card flush title="Depolara göre stok" description="Ayrılan: o an kesilen belgeler için tutulan miktar">
      <Loaded query={useApiQuery(warehousesApi.listItemLevels, { params: { id } })}>
        {({ items }) => (
          <DataTable
            label="Depolara göre stok"
            columns={columns}
            rows={items}
            rowKey={({ warehouseId }) => warehouseId}
            rowHref={({ warehouseId }) => `${WAREHOUSES}/${warehouseId}`}
          />
        )}
      </Loaded>
    </Card>
  );
}
