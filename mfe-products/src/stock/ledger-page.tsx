import { itemsApi, stockApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { ButtonLink, List, Page, useApiQuery, useUrlState, type ListColumn } from '@ta/ui';
import { ArrowLeftRight, Files } from 'lucide-react';
import type { ReactNode } from 'react';
import { GoodsBox } from '../catalogue/goods-box';
import { NewDocumentMenu } from '../documents/new-document-menu';
import { STOCK_DOCUMENTS } from '../paths';
import { useWarehouseFilter } from '../warehouses/use-warehouses';
import { MOVE_COLUMNS, MOVE_TYPE_FILTER } from './move-columns';
import { nameOfMove, useSourcePath } from './move-sources';
import { RecostNotice } from './recost-notice';
import { Quantity } from './stock-figures';

const COLUMNS: ListColumn<typeof stockApi.listAllMoves>[] = [
  { ...MOVE_COLUMNS.date, from: 'md' },
  MOVE_COLUMNS.document,
  {
    header: 'Ürün',
    grow: true,
    link: true,
    cell: (move) => (
      <span className="block truncate py-1.5">
        {move.name}
        <span className="block truncate text-xs font-normal text-muted md:hidden">
          {formatDate(move.date)} · {nameOfMove(move)}
        </span>
      </span>
    ),
  },
  MOVE_COLUMNS.warehouse,
  MOVE_COLUMNS.quantity,
  MOVE_COLUMNS.value,
  {
    header: 'Toplam stok',
    numeric: true,
    cell: ({ after, unit }) => <Quantity value={after.quantity} unit={unit} />,
  },
];

export function LedgerPage(): ReactNode {
  return (
    <Page
      title="Stok hareketleri"
      description="Bütün giriş ve çıkışlar; her satır belgesini açar"
      actions={
        <>
          <ButtonLink icon={Files} to={STOCK_DOCUMENTS}>
            Stok fişleri
          </ButtonLink>
          <NewDocumentMenu />
        </>
      }
    >
      <RecostNotice />
      <List
        route={stockApi.listAllMoves}
        label="Stok hareketleri"
        columns={COLUMNS}
        rowHref={useSourcePath()}
        controls={<ProductFilter />}
        filters={[MOVE_TYPE_FILTER, ...useWarehouseFilter()]}
        dates
        empty={{
          icon: ArrowLeftRight,
          title: 'Henüz stok hareketi yok',
          description:
            'Faturalar, irsaliyeler, stok fişleri, sayımlar ve üretim burada birer hareket olarak görünür.',
        }}
      />
    </Page>
  );
}

function ProductFilter(): ReactNode {
  const [{ productId = '' }, updateUrl] = useUrlState();
  const { data } = useApiQuery(
    itemsApi.getItem,
    { params: { id: productId } },
    { enabled: productId !== '' },
  );
  return (
    <div className="w-full sm:w-52">
      <GoodsBox
        dense
        aria-label="Ürün"
        placeholder="Tüm ürünler"
        text={data?.name ?? ''}
        onPick={(item) => updateUrl({ productId: item?.id })}
      />
    </div>
  );
}
