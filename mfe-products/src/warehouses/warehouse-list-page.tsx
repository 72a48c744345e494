import { MAX_WAREHOUSES, MAY_MOVE_STOCK, warehousesApi } from '@ta/contracts';
import { formatNumber, money, sumBy } from '@ta/domain';
import { Amount, Blank, ButtonLink, List, Page, useCan, type ListColumn } from '@ta/ui';
import { ArrowLeftRight, Plus, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfNewDocument, WAREHOUSES } from '../paths';
import { WarehouseBadge } from './warehouse-badge';

const COLUMNS: ListColumn<typeof warehousesApi.listWarehouseTotals>[] = [
  {
    header: 'Depo',
    exported: [
      { header: 'Depo', cell: ({ name }) => name },
      { header: 'Durum', cell: (warehouse) => <WarehouseBadge warehouse={warehouse} /> },
    ],
    sort: 'name',
    grow: true,
    cell: (warehouse) => (
      <>
        <span className="mr-2">{warehouse.name}</span>
        <WarehouseBadge warehouse={warehouse} />
      </>
    ),
    footer: () => 'Toplam',
  },
  {
    header: 'Adres',
    from: 'lg',
    cell: ({ address }) =>
      address ? <span className="block max-w-96 truncate text-muted">{address}</span> : <Blank />,
  },
  {
    header: 'Ürün çeşidi',
    numeric: true,
    from: 'sm',
    cell: ({ productCount }) => formatNumber(String(productCount)),
  },
  {
    header: 'Stok değeri',
    numeric: true,
    cell: ({ value }) => <Amount value={value} />,
    footer: ({ items }) => <Amount value={money.format(sumBy(items, ({ value }) => money.parse(value)))} />,
  },
];

export function WarehouseListPage(): ReactNode {
  const can = useCan();
  return (
    <Page
      title="Depolar"
      description="Stoğunuzun durduğu yerler: depo, mağaza, araç"
      actions={
        <>
          {can(MAY_MOVE_STOCK) && (
            <ButtonLink icon={ArrowLeftRight} to={pathOfNewDocument({ type: 'transfer' })}>
              Transfer yap
            </ButtonLink>
          )}
          {can(warehousesApi.createWarehouse) && (
            <ButtonLink variant="primary" icon={Plus} to={`${WAREHOUSES}/add`}>
              Yeni depo
            </ButtonLink>
          )}
        </>
      }
    >
      <List
        route={warehousesApi.listWarehouseTotals}
        label="Depolar"
        // One page holds them all, so the footer can add up its rows.
        fixed={{ query: { limit: MAX_WAREHOUSES } }}
        columns={COLUMNS}
        rowHref={({ id }) => `${WAREHOUSES}/${id}`}
        search="Depo adı"
        filters={[
          {
            name: 'archived',
            label: 'Durum',
            all: 'Kullanımda',
            choices: [{ value: 'true', label: 'Arşiv' }],
          },
        ]}
        empty={{ icon: Warehouse, title: 'Henüz depo yok' }}
      />
    </Page>
  );
}
