import type { FieldError } from '@ta/contracts';
import { sumBy, type BusinessDate, type Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import type { ItemRecord } from '../catalogue/item.model';
import { endOfDay, hasMovesAfter, Moves } from '../stock/move.model';
import { levelOf } from '../warehouses/levels';
import type { WarehouseRecord } from '../warehouses/warehouse.model';
import { heldIn, Holds, type DatedQuantity, type HoldRecord } from './hold.model';
import { describeShortage, insufficientStock } from './shortage';

/** Goods that are to go out, and the field that a refusal should point at. */
export interface Demand {
  item: ItemRecord;
  quantity: Quantity;
  path: string;
}

/** Refuses, product by product, whatever would make a warehouse's stock negative on that day or any later one. */
export async function checkAvailable(
  reader: Reader,
  { date, warehouse }: { date: BusinessDate; warehouse: WarehouseRecord },
  demands: readonly Demand[],
): Promise<void> {
  const holds = await reader.db(Holds).few();
  const errors: FieldError[] = [];
  for (const [item, ofItem] of Map.groupBy(demands, (demand) => demand.item)) {
    const wanted = { date, quantity: sumBy(ofItem, (demand) => demand.quantity) };
    const available = await availableOn(reader, { item, warehouseId: warehouse._id }, date, holds);
    if (wanted.quantity <= available.quantity) continue;
    const message = describeShortage(item, warehouse, wanted, available);
    errors.push(...ofItem.map(({ path }) => ({ path, message })));
  }
  if (errors.length > 0) throw insufficientStock(errors);
}

interface Shelf {
  item: ItemRecord;
  warehouseId: string;
}

/**
 * The most that can go out on a day without stock going negative then or later, were every hold
 * to be issued; and the day that sets this limit.
 */
async function availableOn(
  reader: Reader,
  shelf: Shelf,
  date: BusinessDate,
  holds: readonly HoldRecord[],
): Promise<DatedQuantity> {
  const held = heldIn(holds, shelf.item._id, shelf.warehouseId);

  async function freeFrom(day: BusinessDate): Promise<DatedQuantity> {
    const lowest = await lowestStockFrom(reader, shelf, day);
    const heldByThen = held.filter((hold) => hold.date <= day);
    return { ...lowest, quantity: lowest.quantity - sumBy(heldByThen, (hold) => hold.quantity) };
  }

  // A hold lowers stock only from its own date, so each later one starts a stretch to check.
  const laterDays = new Set(held.map((hold) => hold.date).filter((day) => day > date));
  let available = await freeFrom(date);
  for (const day of [...laterDays].sort()) available = lesserOf(available, await freeFrom(day));
  return available;
}

/** Works back from the present level, and not from the moves' running figures, which lag during a replay. */
async function lowestStockFrom(
  reader: Reader,
  { item, warehouseId }: Shelf,
  date: BusinessDate,
): Promise<DatedQuantity> {
  const level = levelOf(item, warehouseId);
  if (!hasMovesAfter(item, date)) return { date, quantity: level };

  const change = { $sum: '$quantity', window: { documents: ['unbounded', 'current'] } };
  const deepest = { sortBy: { change: 1, order: 1 }, output: { date: '$date', change: '$change' } };
  const [later] = await reader
    .db(Moves)
    .aggregate<{ total: Quantity; dip: { date: BusinessDate; change: Quantity } }>([
      { $match: { itemId: item._id, warehouseId, order: { $gt: endOfDay(date) } } },
      { $setWindowFields: { sortBy: { order: 1 }, output: { change } } },
      { $set: { change: { $toLong: '$change' } } },
      { $group: { _id: null, total: { $sum: '$quantity' }, dip: { $top: deepest } } },
    ]);
  if (!later) return { date, quantity: level };
  const closing = level - later.total;
  return lesserOf(
    { date, quantity: closing },
    { date: later.dip.date, quantity: closing + later.dip.change },
  );
}

const lesserOf = (earlier: DatedQuantity, later: DatedQuantity): DatedQuantity =>
  later.quantity < earlier.quantity ? later : earlier;
