import {
  extend,
  min,
  money,
  perUnit,
  type BusinessDate,
  type Quantity,
  type UnitPrice,
  type Worth,
} from '@ta/domain';
import { invalidField, type Reader } from '@ta/service-kit';
import type { ItemRecord } from '../catalogue/item.model';
import { endOfDay, Moves, stockAtEndOf } from './move.model';

/** The average at the end of a day or, if stock had run out, what the last units left at. */
export async function knownUnitCost(
  reader: Reader,
  item: ItemRecord,
  date: BusinessDate,
): Promise<UnitPrice | null> {
  const stock = await stockAtEndOf(reader, item, date);
  if (stock.quantity > 0n) return perUnit(stock.value, stock.quantity);
  const last = await reader
    .db(Moves)
    .findOne(
      { itemId: item._id, order: { $lt: endOfDay(date) }, quantity: { $lt: 0n } },
      { sort: { order: -1 } },
    );
  return last && perUnit(last.value, last.quantity);
}

/** Goods found or returned without a price come in at the average; the amount serves where there is none. */
export async function worthAtAverage(
  reader: Reader,
  item: ItemRecord,
  date: BusinessDate,
  count: Quantity,
): Promise<Worth> {
  const unitCost = (await knownUnitCost(reader, item, date)) ?? item.purchasePrice ?? 0n;
  return { amount: min(extend(count, unitCost), money.max + 1n), atAverage: true };
}

export function checkWorth({ amount }: Worth, item: ItemRecord, path: string): void {
  if (amount <= money.max) return;
  throw invalidField(
    path,
    `${item.name} için tutar ${money.wholeDigits} basamağı aşıyor; miktarı kontrol edin`,
  );
}
