import { divideHalfUp, extend, type BusinessDate, type Money, type Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { knownUnitCost } from '../stock/known-cost';
import { endOfDay, Moves, orderOf } from '../stock/move.model';
import { levelOf } from '../warehouses/levels';
import type { CountLineRecord, CountRecord } from './count.model';

export interface ComparedLine extends CountLineRecord {
  item: ItemRecord;
  book: Quantity;
  /** Both zero until the line is counted. */
  difference: Quantity;
  value: Money;
}

/** The place after every move entered so far today. An earlier day is over, so all of it counts, whenever entered. */
export const presentOrder = ({ asOf }: CountRecord, item: ItemRecord, today: BusinessDate): string =>
  asOf && asOf < today ? endOfDay(asOf) : orderOf(today, item.moveCount);

/**
 * Sets each line beside the book stock of the moment it was counted. Later trade is left out, while a
 * forgotten document of an earlier day counts as soon as it is entered, and so explains its difference away.
 */
export async function compareLines(
  reader: Reader,
  count: CountRecord,
  lines: CountLineRecord[],
  today: BusinessDate,
): Promise<ComparedLine[]> {
  const items = await reader.db(Items).mapByIds(lines.map((line) => line.itemId));
  const placed = lines.flatMap((line) => {
    const item = items.get(line.itemId);
    return item ? { line, item, order: line.entry?.order ?? presentOrder(count, item, today) } : [];
  });
  const isPosted = count.status === 'posted';
  const movedSince = await quantitiesAfter(reader, count.warehouseId, isPosted ? [] : placed);
  const posted = await reader.db(Moves).mapByIds(isPosted ? lines.map(({ _id }) => _id) : []);

  const compared: ComparedLine[] = [];
  for (const { line, item } of placed) {
    const book = line.book ?? levelOf(item, count.warehouseId) - (movedSince.get(item._id) ?? 0n);
    const difference = line.entry ? line.entry.counted - book : 0n;
    const value = posted.get(line._id)?.value ?? (await estimate(reader, item, difference, today));
    compared.push({ ...line, item, book, difference, value });
  }
  return compared;
}

async function quantitiesAfter(
  reader: Reader,
  warehouseId: string,
  places: { item: ItemRecord; order: string }[],
): Promise<Map<string, Quantity>> {
  const moved = places.filter(
    ({ item, order }) => item.lastMoveDate && orderOf(item.lastMoveDate, item.moveCount) > order,
  );
  if (moved.length === 0) return new Map();
  const later = moved.map(({ item, order }) => ({ itemId: item._id, order: { $gt: order } }));
  const rows = await reader
    .db(Moves)
    .aggregate<{ _id: string; quantity: Quantity }>([
      { $match: { itemId: { $in: later.map(({ itemId }) => itemId) }, warehouseId, $or: later } },
      { $group: { _id: '$itemId', quantity: { $sum: '$quantity' } } },
    ]);
  return new Map(rows.map(({ _id, quantity }) => [_id, quantity]));
}

async function estimate(
  reader: Reader,
  item: ItemRecord,
  difference: Quantity,
  today: BusinessDate,
): Promise<Money> {
  if (difference === 0n) return 0n;
  const { quantity, value } = item.stock;
  if (quantity > 0n) return divideHalfUp(value * difference, quantity);
  return extend(difference, (await knownUnitCost(reader, item, today)) ?? item.purchasePrice ?? 0n);
}
