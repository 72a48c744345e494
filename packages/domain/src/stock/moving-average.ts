import { divideHalfUp, min, type Money, type Quantity } from '../numbers/decimal';

export interface StockPosition {
  quantity: Quantity;
  value: Money;
}

export const NO_STOCK: StockPosition = { quantity: 0n, value: 0n };

/** What goods come in at when nobody bills them: `amount`, or with `atAverage` the moving average while there is one. */
export interface Worth {
  amount: Money;
  atAverage: boolean;
}

export interface CostMove {
  _id: string;
  /** Positive for a receipt, negative for an issue, and zero for a price difference. */
  quantity: Quantity;
  /** What a purchase cost, or the amount of a price difference. Other moves' values are computed. */
  booked: Money;
  /** On goods that come back or whose receipt is cancelled: the move undone, and how much of it was undone before. */
  undoes: { moveId: string; quantity: Quantity; undoneBefore: Quantity } | null;
  /** On a price difference: how many units it is about. */
  repricedQuantity: Quantity | null;
  worth?: Worth | null;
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

/** Goods come back at what they left at. Rounding the running total lets the last return take what is left. */
function valueOfReturn(returned: Quantity, undoes: NonNullable<CostMove['undoes']>, cost: Money): Money {
  const upTo = (count: Quantity): Money => divideHalfUp(cost * count, undoes.quantity);
  return upTo(undoes.undoneBefore + returned) - upTo(undoes.undoneBefore);
}

/** A cancelled receipt takes out what it brought in, as far as stock has it, and the last unit takes what is left. */
function costOfCancelling(position: StockPosition, issued: Quantity, received: Money): Money {
  const atAverage = costOfIssue(position, issued);
  return issued === position.quantity ? atAverage : min(received, position.value);
}

/** Stock takes a price difference for the units still on hand, and is never worth less than nothing. */
function valueOfRepricing(position: StockPosition, difference: Money, repriced: Quantity): Money {
  const onHand = divideHalfUp(difference * min(position.quantity, repriced), repriced);
  return onHand < -position.value ? -position.value : onHand;
}

function valueOfFinding(position: StockPosition, found: Quantity, { amount, atAverage }: Worth): Money {
  return atAverage && position.quantity > 0n
    ? divideHalfUp(position.value * found, position.quantity)
    : amount;
}

/**
 * Costs moves, in order, by perpetual moving average. Throws if one would make stock negative.
 * `earlierValues` has the values of the moves before these that any of them undoes.
 */
export function costMoves<M extends CostMove>(
  opening: StockPosition,
  moves: readonly M[],
  earlierValues: ReadonlyMap<string, Money> = new Map(),
): CostedMove<M>[] {
  const values = new Map(earlierValues);
  let position = opening;

  function valueOf({ quantity, booked, undoes, repricedQuantity, worth }: CostMove): Money {
    if (worth) return valueOfFinding(position, quantity, worth);
    if (repricedQuantity) return valueOfRepricing(position, booked, repricedQuantity);
    if (!undoes) return quantity < 0n ? -costOfIssue(position, -quantity) : booked;
    const undone = values.get(undoes.moveId);
    if (undone === undefined) throw new RangeError(`Move ${undoes.moveId} is undone, but was never made`);
    if (quantity < 0n) return -costOfCancelling(position, -quantity, undone);
    return valueOfReturn(quantity, undoes, -undone);
  }

  return moves.map((move) => {
    const value = valueOf(move);
    values.set(move._id, value);
    position = { quantity: position.quantity + move.quantity, value: position.value + value };
    return { move, value, after: position };
  });
}
