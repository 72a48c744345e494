import { divideHalfUp, type Quantity } from '../numbers/decimal';

/**
 * The part of a work order's planned material or cost that goes with its next `count` units.
 * Rounding the running total makes the parts add up exactly.
 */
export function shareOfWork(
  { quantity, produced }: { quantity: Quantity; produced: Quantity },
  planned: bigint,
  count: Quantity,
): bigint {
  const upTo = (made: Quantity): bigint => divideHalfUp(planned * made, quantity);
  return upTo(produced + count) - upTo(produced);
}
