import { sumBy, type BusinessDate, type Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import type { ItemRecord } from '../catalogue/item.model';
import { endOfDay, hasMovesAfter, Moves, stockAtEndOf } from '../stock/move.model';
import type { HoldRecord } from './hold.model';

export interface DatedQuantity {
  quantity: Quantity;
  date: BusinessDate;
}

/**
 * The most that can go out on a day without stock going negative then or later, were every hold
 * to be issued; and the day that sets this limit.
 */
export async function availableOn(
  reader: Reader,
  item: ItemRecord,
  date: BusinessDate,
  holds: readonly HoldRecord[],
): Promise<DatedQuantity> {
  const held = holds.flatMap((hold) =>
    hold.lines
      .filter((line) => line.itemId === item._id)
      .map(({ quantity }) => ({ quantity, date: hold.date })),
  );

  async function freeFrom(day: BusinessDate): Promise<DatedQuantity> {
    const lowest = await lowestStockFrom(reader, item, day);
    const heldByThen = held.filter((hold) => hold.date <= day);
    return { ...lowest, quantity: lowest.quantity - sumBy(heldByThen, (hold) => hold.quantity) };
  }

  // A hold lowers stock only from its own date, so each later one starts a stretch to check.
  const laterDays = new Set(held.map((hold) => hold.date).filter((day) => day > date));
  let available = await freeFrom(date);
  for (const day of [...laterDays].sort()) available = lesserOf(available, await freeFrom(day));
  return available;
}

async function lowestStockFrom(reader: Reader, item: ItemRecord, date: BusinessDate): Promise<DatedQuantity> {
  const closing = { date, quantity: (await stockAtEndOf(reader, item, date)).quantity };
  if (!hasMovesAfter(item, date)) return closing;
  const lowest = await reader
    .db(Moves)
    .findOne(
      { itemId: item._id, order: { $gt: endOfDay(date) } },
      { sort: { 'after.quantity': 1, order: 1 } },
    );
  return lowest ? lesserOf(closing, { date: lowest.date, quantity: lowest.after.quantity }) : closing;
}

const lesserOf = (earlier: DatedQuantity, later: DatedQuantity): DatedQuantity =>
  later.quantity < earlier.quantity ? later : earlier;
