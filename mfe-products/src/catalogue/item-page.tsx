import { itemsApi, STOCK_CLASS_NAMES, type Item } from '@ta/contracts';
import { formatDate, formatMoney, formatNumber, formatPercent, UNIT_NAMES, type UnitCode } from '@ta/domain';
import { Amount, Blank, Card, Facts, Figure, FigureRow, Loaded, Notice, Page, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { PRODUCTS } from '../paths';
import { CostCard } from '../stock/cost-card';
import { LevelsCard } from '../stock/levels-card';
import { MoveList } from '../stock/move-list';
import { OnOrderCard } from '../stock/on-order-card';
import { RecostNotice } from '../stock/recost-notice';
import { AverageCost, Quantity, StockBadge } from '../stock/stock-figures';
import { ImagesCard } from './images-card';
import { ItemActions } from './item-actions';

export function ItemPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(itemsApi.getItem, { params: { id } })}>
      {(item) => (
        <Page
          title={item.name}
          badge={<StockBadge item={item} />}
          description={[item.code, item.category].filter(Boolean).join(' · ')}
          back={{ to: PRODUCTS, label: 'Ürünler' }}
          actions={<ItemActions item={item} />}
        >
          {item.kind === 'goods' ? <Goods item={item} /> : <Service item={item} />}
        </Page>
      )}
    </Loaded>
  );
}

function Goods({ item }: { item: Item }): ReactNode {
  const { stock, unit, lastMoveDate, purchasePrice, salePrice } = item;
  return (
    <>
      <RecostNotice productId={item.id} />
      <FigureRow>
        <Figure
          label="Eldeki stok"
          value={<Quantity value={stock.quantity} unit={unit} />}
          hint={lastMoveDate ? `Son hareket ${formatDate(lastMoveDate)}` : 'Hareket görmedi'}
        />
        <Figure label="Stok değeri" value={<Amount value={stock.value} />} hint="Maliyet bedeliyle" />
        <Figure
          label="Ortalama maliyet"
          value={<AverageCost item={item} />}
          hint={purchasePrice ? `Kartta alış fiyatı ${formatMoney(purchasePrice)}` : 'Hareketli ortalama'}
        />
        <Price label="Satış fiyatı" price={salePrice} unit={unit} />
      </FigureRow>
      <div className="grid items-start gap-4 lg:grid-cols-3">
        <div className="flex min-w-0 flex-col gap-4 lg:col-span-2">
          <LevelsCard item={item} />
          <OnOrderCard item={item} />
          <CostCard item={item} />
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <FactsCard item={item} />
          <ImagesCard item={item} />
        </div>
      </div>
      <MoveList item={item} />
    </>
  );
}

function Service({ item }: { item: Item }): ReactNode {
  return (
    <>
      <FigureRow>
        <Price label="Alış fiyatı" price={item.purchasePrice} unit={item.unit} />
        <Price label="Satış fiyatı" price={item.salePrice} unit={item.unit} />
      </FigureRow>
      <Notice tone="info">
        Hizmetler için stok ve maliyet tutulmaz; faturalara miktar sınırı olmadan eklenir.
      </Notice>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <FactsCard item={item} />
        <ImagesCard item={item} />
      </div>
    </>
  );
}

function FactsCard({ item }: { item: Item }): ReactNode {
  const { barcode, otherBarcodes, vatRate, unit, otherUnits, minimumStock } = item;
  const conversions = otherUnits.map(
    (other) => `1 ${UNIT_NAMES[other.unit]} = ${formatNumber(other.factor)} ${UNIT_NAMES[unit]}`,
  );
  const ofGoods: [string, ReactNode][] = [
    ['Asgari stok', minimumStock && <Quantity key="minimum" value={minimumStock} unit={unit} />],
    ['Stok sınıfı', STOCK_CLASS_NAMES[item.stockClass]],
  ];
  return (
    <Card title="Kart bilgileri">
      <Facts
        facts={[
          ['Barkod', [barcode, ...otherBarcodes].filter(Boolean).join('\n')],
          ['Birim', conversions.join('\n') || UNIT_NAMES[unit]],
          ['KDV oranı', formatPercent(vatRate)],
          ...(item.kind === 'goods' ? ofGoods : []),
        ]}
      />
    </Card>
  );
}

function Price({ label, price, unit }: { label: string; price: string | null; unit: UnitCode }): ReactNode {
  return (
    <Figure
      label={label}
      value={price ? <Amount value={price} /> : <Blank />}
      hint={price ? `KDV hariç, ${UNIT_NAMES[unit]} başına` : 'Girilmedi'}
    />
  );
}
