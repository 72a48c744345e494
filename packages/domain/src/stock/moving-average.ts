import { divideHalfUp, type Money, type Quantity } from '../numbers/decimal';

export interface StockPosition {
  quantity: Quantity;
  value: Money;
}

export const NO_STOCK: StockPosition = { quantity: 0n, value: 0n };

export interface CostMove {
  /** Positive for a receipt, negative for an issue. */
  quantity: Quantity;
  /** What a receipt cost. An issue's value is computed, so it is ignored there. */
  value: Money;
}

export interface CostedMove<M> {
  move: M;
  /** Signed like the quantity. */
  value: Money;
  after: StockPosition;
}

/** Value on hand × quantity / quantity on hand, so the last unit takes whatever is left. */
export function costOfIssue(position: StockPosition, issued: Quantity): Money {
  if (issued <= 0n || issued > position.quantity)
    throw new RangeError('An issue must be within the stock on hand');
  return divideHalfUp(position.value * issued, position.quantity);
}

/** Costs moves, in order, by perpetual moving average. Throws if one would make stock negative. */
export function costMoves<M extends CostMove>(opening: StockPosition, moves: readonly M[]): CostedMove<M>[] {
  let position = opening;
  return moves.map((move) => {
    const value = move.quantity < 0n ? -costOfIssue(position, -move.quantity) : move.value;
    position = { quantity: position.quantity + move.quantity, value: position.value + value };
    return { move, value, after: position };
  });
}
