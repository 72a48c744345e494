import { itemsApi, type Item } from '@ta/contracts';
import { formatDate, formatMoney, formatNumber, formatPercent, UNIT_NAMES, type UnitCode } from '@ta/domain';
import {
  Amount,
  Blank,
  ButtonLink,
  Figure,
  FigureRow,
  Loaded,
  Notice,
  Page,
  useApiQuery,
  useCan,
} from '@ta/ui';
import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { MoveList } from '../stock/move-list';
import { AverageCost, Quantity, StockBadge } from '../stock/stock-figures';

export function ItemPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(itemsApi.getItem, { params: { id } })}>
      {(item) => (
        <Page
          title={item.name}
          badge={<StockBadge item={item} />}
          description={describe(item)}
          back={{ to: '/modules/products', label: 'Ürünler' }}
          actions={<Actions item={item} />}
        >
          {item.kind === 'goods' ? <Goods item={item} /> : <Service item={item} />}
        </Page>
      )}
    </Loaded>
  );
}

function describe({ code, barcode, vatRate, unit, otherUnits }: Item): string {
  const conversions = otherUnits.map(
    (other) => `1 ${UNIT_NAMES[other.unit]} = ${formatNumber(other.factor)} ${UNIT_NAMES[unit]}`,
  );
  return [`Kod: ${code}`, barcode && `Barkod: ${barcode}`, `KDV ${formatPercent(vatRate)}`, ...conversions]
    .filter(Boolean)
    .join(' · ');
}

function Actions({ item }: { item: Item }): ReactNode {
  const can = useCan();
  return (
    <>
      {can(itemsApi.updateItem) && (
        <ButtonLink icon={Pencil} to={`/products/${item.id}/edit`}>
          Düzenle
        </ButtonLink>
      )}
      {can(itemsApi.createItem) && (
        <ButtonLink icon={Plus} to="/products/add">
          Yeni ürün
        </ButtonLink>
      )}
    </>
  );
}

function Goods({ item }: { item: Item }): ReactNode {
  const { stock, unit, lastMoveDate, purchasePrice, salePrice } = item;
  return (
    <>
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
    </>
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
