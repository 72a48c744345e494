import { itemsApi, type Item } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Card, DataTable, EmptyState, Loaded, TextLink, useApiQuery, type Column } from '@ta/ui';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRODUCTS } from '../paths';
import { Quantity, StockLevel } from './stock-figures';

const ROW_COUNT = 6;

const COLUMNS: Column<Item>[] = [
  { header: 'Ürün', grow: true, cell: ({ name }) => name },
  { header: 'Stok', numeric: true, cell: (item) => <StockLevel item={item} /> },
  {
    header: 'Asgari',
    numeric: true,
    cell: ({ minimumStock, unit }) => <Quantity value={minimumStock ?? '0'} unit={unit} />,
  },
];

export function LowStockPanel(): ReactNode {
  const low = useApiQuery(itemsApi.listItems, {
    query: { stock: 'low', sort: 'quantity', limit: ROW_COUNT },
  });
  const total = low.data?.total ?? 0;
  return (
    <Card
      flush
      className="h-full"
      title="Azalan stoklar"
      actions={
        total > 0 && <TextLink to={`${PRODUCTS}?stock=low`}>Tümü ({formatNumber(String(total))})</TextLink>
      }
    >
      <Loaded query={low}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={PackageCheck}
              title="Azalan ürün yok"
              description="Ürün kartına asgari stok yazın; altına düşen ürünler burada görünür."
            />
          ) : (
            <DataTable
              label="Azalan stoklar"
              columns={COLUMNS}
              rows={items}
              rowHref={({ id }) => `/products/${id}`}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
