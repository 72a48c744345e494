import type { Quantity } from '@ta/domain';
import { undoing } from '../stock/move-goods';
import type { MoveLine } from '../stock/move.model';

/** Goods leave at the average and arrive at exactly that, so a transfer changes no cost. */
export function transferLines(
  { _id, itemId, quantity }: { _id: string; itemId: string; quantity: Quantity },
  from: string,
  to: string,
): MoveLine[] {
  const departure = { _id, itemId, warehouseId: from, quantity: -quantity, reason: 'transfer' as const };
  return [departure, { ...undoing(departure), _id: `${_id}:arrived`, warehouseId: to }];
}
