import type { Item } from '@ta/contracts';
import { extend, formatNumber, money, quantity, UNIT_NAMES, unitPrice, type UnitCode } from '@ta/domain';
import { Amount, Badge, Blank, isZero } from '@ta/ui';
import type { ReactNode } from 'react';

export function Quantity({ value, unit }: { value: string; unit: UnitCode }): ReactNode {
  return (
    <span className="whitespace-nowrap tabular-nums">
      {formatNumber(value)} <span className="font-normal text-muted">{UNIT_NAMES[unit]}</span>
    </span>
  );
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

/** Says why an item has no stock to show; nothing for goods in stock. */
export function StockBadge({ item }: { item: Item }): ReactNode {
  if (item.kind === 'service') return <Badge tone="info">Hizmet</Badge>;
  if (!isZero(item.stock.quantity)) return null;
  return item.lastMoveDate ? <Badge tone="warn">Tükendi</Badge> : <Badge>Stok yok</Badge>;
}
