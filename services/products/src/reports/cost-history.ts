import { MAX_COST_POINTS } from '@ta/contracts';
import { perUnit, unitPrice } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Moves } from '../stock/move.model';

/** An issue leaves at the average and so does not change it; receipts, price differences and cancellations do. */
export async function readCostHistory(
  reader: Reader,
  itemId: string,
): Promise<{ date: string; averageCost: string }[]> {
  const moves = await reader.db(Moves).find(
    {
      itemId,
      'source.type': { $ne: 'transfer' },
      'after.quantity': { $gt: 0n },
      $or: [{ quantity: { $gte: 0n } }, { 'source.cancellation': true }],
    },
    { sort: { order: -1 }, limit: MAX_COST_POINTS },
  );
  const lastOfDay = new Map(moves.reverse().map(({ date, after }) => [date, after]));
  return [...lastOfDay].map(([date, { value, quantity }]) => ({
    date,
    averageCost: unitPrice.format(perUnit(value, quantity)),
  }));
}
