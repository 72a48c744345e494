import type { ProductLabel } from '@ta/contracts';
import { costOfIssue, type Money, type Quantity } from '@ta/domain';
import type { ItemRecord } from '../catalogue/item.model';

type Levels = ItemRecord['levels'];

export const labelOf = ({ _id, code, name, unit }: ItemRecord): ProductLabel => ({
  productId: _id,
  code,
  name,
  unit,
});

export const levelOf = ({ levels }: ItemRecord, warehouseId: string): Quantity =>
  levels.find((level) => level.warehouseId === warehouseId)?.quantity ?? 0n;

/** A warehouse's part of a product's value, at the company's average cost. */
export function valueIn(item: ItemRecord, warehouseId: string): Money {
  const level = levelOf(item, warehouseId);
  return level > 0n ? costOfIssue(item.stock, level) : 0n;
}

/** Only warehouses that hold some are listed. */
export function levelsAfter(levels: Levels, moves: Levels): Levels {
  const sums = new Map<string, Quantity>();
  for (const { warehouseId, quantity } of [...levels, ...moves])
    sums.set(warehouseId, (sums.get(warehouseId) ?? 0n) + quantity);
  return [...sums].flatMap(([warehouseId, quantity]) => (quantity === 0n ? [] : { warehouseId, quantity }));
}
