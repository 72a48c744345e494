import type { Item } from '@ta/contracts';
import { extend, formatNumber, money, quantity, UNIT_NAMES, unitPrice, type UnitCode } from '@ta/domain';
import { Amount, Badge, Blank, isZero } from '@ta/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Quantity({
  value,
  unit,
  blankIfZero,
}: {
  value: string;
  unit: UnitCode;
  blankIfZero?: boolean;
}): ReactNode {
  if (blankIfZero && isZero(value)) return <Blank />;
  return (
    <span className="whitespace-nowrap tabular-nums">
      {formatNumber(value)} <span className="font-normal text-muted">{UNIT_NAMES[unit]}</span>
    </span>
  );
}

/** A signed quantity. `className` is the look of a decrease. */
export function Change({ value, className }: { value: string; className?: string }): ReactNode {
  if (isZero(value)) return <Blank />;
  if (value.startsWith('-')) return <span className={className}>{formatNumber(value)}</span>;
  return <span className="text-good">+{formatNumber(value)}</span>;
}

/** An average runs to six decimals. They are shown only below one lira, where they matter. */
export function UnitCost({ value, plain }: { value: string; plain?: boolean }): ReactNode {
  const cost = unitPrice.parse(value);
  return (
    <Amount plain={plain} value={cost < unitPrice.one ? value : money.format(extend(quantity.one, cost))} />
  );
}

export function AverageCost({ item: { stock } }: { item: Item }): ReactNode {
  return isZero(stock.quantity) ? <Blank /> : <UnitCost value={stock.averageCost} />;
}

const isLow = ({ stock, minimumStock }: Item): boolean =>
  minimumStock !== null && quantity.parse(stock.quantity) < quantity.parse(minimumStock);

/** Nothing for goods that are well stocked. */
export function StockBadge({ item }: { item: Item }): ReactNode {
  if (item.archived) return <Badge>Arşivde</Badge>;
  if (item.kind === 'service') return <Badge tone="info">Hizmet</Badge>;
  if (!isZero(item.stock.quantity)) return isLow(item) && <Badge tone="warn">Azaldı</Badge>;
  return item.lastMoveDate ? <Badge tone="bad">Tükendi</Badge> : <Badge>Stok yok</Badge>;
}

export function StockLevel({ item }: { item: Item }): ReactNode {
  if (isZero(item.stock.quantity)) return <StockBadge item={item} />;
  return (
    <span className="inline-flex items-center gap-1.5">
      {isLow(item) && (
        <TriangleAlert role="img" aria-label="Asgari stoğun altında" className="size-3.5 text-warn" />
      )}
      <Quantity value={item.stock.quantity} unit={item.unit} />
    </span>
  );
}
