import { abs, min, type BusinessDate, type Money } from '@ta/domain';
import { NOT_YET, standingSettlements, type OpenItemRecord } from './open-item.model';

const latest = (...dates: BusinessDate[]): BusinessDate => dates.reduce((a, b) => (a > b ? a : b));

export interface SettleOptions {
  atMost?: Money;
  notBefore?: BusinessDate;
}

/** Sets two items of opposite sides against each other as far as the smaller goes, changing both. */
export function settle(one: OpenItemRecord, other: OpenItemRecord, options: SettleOptions = {}): void {
  const { atMost = abs(one.open), notBefore = one.date } = options;
  const amount = min(atMost, min(abs(one.open), abs(other.open)));
  if (amount === 0n) return;
  const date = latest(notBefore, freeSince(one), freeSince(other));
  reduce(one, other, amount, date);
  reduce(other, one, amount, date);
}

/** Undoes what two items settle of each other from a date on, so that earlier days read as they did. */
export function unsettle(one: OpenItemRecord, other: OpenItemRecord, from: BusinessDate): void {
  const standing = standingSettlements(one).find(({ itemId }) => itemId === other._id);
  if (!standing) return;
  const between = one.settlements.filter(({ itemId }) => itemId === other._id);
  const date = latest(from, ...between.map((each) => each.date));
  reduce(one, other, -abs(standing.amount), date);
  reduce(other, one, -abs(standing.amount), date);
}

/** An item cannot be used before it exists, nor before the day that an earlier use was undone. */
function freeSince({ date, amount, settlements }: OpenItemRecord): BusinessDate {
  return latest(date, ...settlements.filter((each) => each.amount * amount < 0n).map((each) => each.date));
}

function reduce(item: OpenItemRecord, { _id, source }: OpenItemRecord, by: Money, date: BusinessDate): void {
  const amount = item.side === 'debit' ? by : -by;
  item.open -= amount;
  item.settlements.push({ itemId: _id, source, date, amount });
  item.closedOn = item.open === 0n ? latest(...item.settlements.map((each) => each.date)) : NOT_YET;
}
