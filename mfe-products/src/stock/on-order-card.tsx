import { openOrdersApi, type Item, type OpenOrder } from '@ta/contracts';
import { formatDate, quantity } from '@ta/domain';
import { Badge, Card, DataTable, isZero, Loaded, useApiQuery, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { Quantity } from './stock-figures';

export function OnOrderCard({ item: { id, unit, stock } }: { item: Item }): ReactNode {
  const columns: Column<OpenOrder>[] = [
    {
      header: 'Sipariş',
      from: 'md',
      cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
    },
    { header: 'Cari', grow: true, link: true, cell: ({ partyName }) => partyName },
    { header: 'Teslim', from: 'sm', cell: ({ dueDate }) => formatDate(dueDate) },
    {
      header: 'Yön',
      cell: ({ direction }) =>
        direction === 'sale' ? <Badge tone="info">Gidecek</Badge> : <Badge tone="good">Gelecek</Badge>,
    },
    { header: 'Kalan', numeric: true, cell: ({ remaining }) => <Quantity value={remaining} unit={unit} /> },
  ];

  return (
    <Card flush title="Açık siparişler">
      <Loaded query={useApiQuery(openOrdersApi.getOpenOrders, { params: { id } })}>
        {({ toDeliver, toReceive, orders }) => {
          if (isZero(toDeliver) && isZero(toReceive))
            return <p className="p-4 text-table text-muted">Bu ürün için teslimat bekleyen sipariş yok.</p>;
          const left = quantity.parse(stock.quantity) + quantity.parse(toReceive) - quantity.parse(toDeliver);
          const figures: [string, string][] = [
            ['Müşteriye gidecek', toDeliver],
            ['Tedarikçiden gelecek', toReceive],
            [left < 0n ? 'Eksik kalacak' : 'Elde kalacak', quantity.format(left < 0n ? -left : left)],
          ];
          return (
            <>
              <dl className="grid grid-cols-3 gap-3 p-4">
                {figures.map(([label, value]) => (
                  <div key={label} className="flex flex-col justify-between">
                    <dt className="text-xs text-muted">{label}</dt>
                    <dd className="mt-0.5 text-sm font-semibold">
                      <Quantity value={value} unit={unit} />
                    </dd>
                  </div>
                ))}
              </dl>
              {orders.length > 0 && (
                <div className="border-t">
                  <DataTable
                    label="Açık siparişler"
                    columns={columns}
                    rows={orders}
                    rowHref={(order) => `/sales/${order.id}`}
                  />
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
