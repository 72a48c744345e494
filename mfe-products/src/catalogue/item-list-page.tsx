import { ITEM_KIND_NAMES, itemExportApi, itemsApi, itemsImport, type StockFilter } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import {
  Amount,
  Blank,
  ButtonLink,
  choicesOf,
  List,
  Page,
  useCan,
  useImportWizard,
  type ListColumn,
} from '@ta/ui';
import { ChartPie, Package, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { REPORTS } from '../paths';
import { AverageCost, StockLevel } from '../stock/stock-figures';
import { useCategoryFilter } from './use-categories';

const STOCK_FILTER_NAMES: Record<StockFilter, string> = { in: 'Stokta', out: 'Stokta yok', low: 'Azalan' };

const COLUMNS: ListColumn<typeof itemsApi.listItems>[] = [
  {
    header: 'Kod',
    sort: 'code',
    from: 'md',
    cell: ({ code }) => <span className="block max-w-40 truncate text-muted tabular-nums">{code}</span>,
  },
  {
    header: 'Ürün adı',
    sort: 'name',
    grow: true,
    link: true,
    cell: ({ name, images: [cover] }) => (
      <>
        {cover && (
          <img
            src={cover.url}
            alt=""
            loading="lazy"
            className="mr-2 inline size-6 rounded border bg-white object-contain"
          />
        )}
        {name}
      </>
    ),
    footer: () => 'Toplam',
  },
  {
    header: 'Kategori',
    from: 'xl',
    cell: ({ category }) =>
      category ? <span className="block max-w-40 truncate text-muted">{category}</span> : <Blank />,
  },
  { header: 'KDV', numeric: true, from: 'xl', cell: ({ vatRate }) => formatPercent(vatRate) },
  {
    header: 'Satış fiyatı',
    numeric: true,
    from: 'sm',
    cell: ({ salePrice }) => (salePrice ? <Amount value={salePrice} /> : <Blank />),
  },
  { header: 'Ort. maliyet', numeric: true, from: 'lg', cell: (item) => <AverageCost item={item} /> },
  {
    header: 'Stok',
    sort: 'quantity',
    numeric: true,
    cell: (item) => <StockLevel item={item} />,
  },
  {
    header: 'Stok değeri',
    sort: 'value',
    numeric: true,
    cell: ({ stock }) => <Amount value={stock.value} blankIfZero />,
    footer: ({ totals }) => <Amount value={totals.value} />,
  },
];

export function ItemListPage(): ReactNode {
  const wizard = useImportWizard({ spec: itemsImport });
  const add = useCan()(itemsApi.createItem) && (
    <ButtonLink variant="primary" icon={Plus} to="/products/add">
      Yeni ürün
    </ButtonLink>
  );
  return (
    <Page
      title="Ürünler"
      description="Ürünleriniz, hizmetleriniz ve eldeki stok"
      actions={
        <>
          <ButtonLink icon={ChartPie} to={REPORTS}>
            Stok raporları
          </ButtonLink>
          {wizard.button}
          {add}
        </>
      }
    >
      <List
        route={itemsApi.listItems}
        label="Ürünler"
        fullExport={itemExportApi.exportItems}
        columns={COLUMNS}
        rowHref={({ id }) => `/products/${id}`}
        search="Ad, kod, barkod"
        filters={[
          {
            name: 'kind',
            label: 'Tür',
            all: 'Tüm türler',
            choices: choicesOf(ITEM_KIND_NAMES),
            asSelect: true,
          },
          ...useCategoryFilter(),
          { name: 'stock', label: 'Stok durumu', all: 'Tümü', choices: choicesOf(STOCK_FILTER_NAMES) },
          {
            name: 'archived',
            label: 'Kart durumu',
            all: 'Kullanımda',
            choices: [{ value: 'true', label: 'Arşiv' }],
            asSelect: true,
          },
        ]}
        empty={{
          icon: Package,
          title: 'Henüz ürün yok',
          description: 'Alıp sattığınız ürün ve hizmetleri ekleyin; stok, faturalarla kendiliğinden işlenir.',
          action: (
            <>
              {wizard.button}
              {add}
            </>
          ),
        }}
      />
      {wizard.dialog}
    </Page>
  );
}
