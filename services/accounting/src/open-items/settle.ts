import { abs, min, toLira, type BusinessDate, type Money } from '@ta/domain';
import { fromLira } from '../currency/exchange';
import { NOT_YET, standingSettlements, type OpenItemRecord } from './open-item.model';

const latest = (...dates: BusinessDate[]): BusinessDate => dates.reduce((a, b) => (a > b ? a : b));

export interface SettleOptions {
  /** In the items' currency if they share one, and else in lira. */
  atMost?: Money;
  notBefore?: BusinessDate;
}

/** Two items gave up different lira for the same foreign amount. Posting it keeps their account equal to its items. */
export interface Difference {
  items: [OpenItemRecord, OpenItemRecord];
  date: BusinessDate;
  /** Negative for a loss. */
  gain: Money;
  /** Takes that gain back. */
  isUndoing: boolean;
}

/** A part of an item, unsigned. */
interface Share {
  lira: Money;
  foreign: Money;
}

/**
 * Sets two items of opposite sides against each other as far as the smaller goes, changing both. In one foreign
 * currency they meet in that currency, each at its own rate. Otherwise they meet in lira, as the books have them.
 */
export function settle(
  one: OpenItemRecord,
  other: OpenItemRecord,
  options: SettleOptions = {},
): Difference[] {
  const inCurrency = one.foreign !== null && one.currency === other.currency;
  const openOf = (item: OpenItemRecord): Money => abs(inCurrency ? (item.foreign?.open ?? 0n) : item.open);
  const { atMost = openOf(one), notBefore = one.date } = options;
  const amount = min(atMost, min(openOf(one), openOf(other)));
  if (amount === 0n) return [];
  const date = latest(notBefore, freeSince(one), freeSince(other));
  const shareOf = (item: OpenItemRecord): Share =>
    inCurrency
      ? { lira: liraShareOf(item, amount), foreign: amount }
      : { lira: amount, foreign: foreignShareOf(item, amount) };
  const gain = -reduce(one, other, shareOf(one), date) - reduce(other, one, shareOf(other), date);
  return gain === 0n ? [] : [{ items: [one, other], date, gain, isUndoing: false }];
}

/** Undoes what two items settle of each other from a date on, so that earlier days read as they did. */
export function unsettle(one: OpenItemRecord, other: OpenItemRecord, from: BusinessDate): Difference[] {
  const [ofOne, ofOther] = [undoingOf(one, other), undoingOf(other, one)];
  if (!ofOne || !ofOther) return [];
  const between = one.settlements.filter(({ itemId }) => itemId === other._id);
  const date = latest(from, ...between.map((each) => each.date));
  const gain = reduce(one, other, ofOne, date) + reduce(other, one, ofOther, date);
  return gain === 0n ? [] : [{ items: [one, other], date, gain, isUndoing: true }];
}

// In both of these the last part takes what is left, and no earlier one takes it all,
// so that an item closes in its two currencies at once.
export function liraShareOf({ open, foreign }: OpenItemRecord, amount: Money): Money {
  if (!foreign) return amount;
  return amount === abs(foreign.open) ? abs(open) : min(toLira(amount, foreign.rate), abs(open) - 1n);
}

function foreignShareOf({ open, foreign }: OpenItemRecord, lira: Money): Money {
  if (!foreign) return 0n;
  return lira === abs(open) ? abs(foreign.open) : min(fromLira(lira, foreign.rate), abs(foreign.open) - 1n);
}

function undoingOf(item: OpenItemRecord, other: OpenItemRecord): Share | undefined {
  const standing = standingSettlements(item).find(({ itemId }) => itemId === other._id);
  return standing && { lira: -abs(standing.amount), foreign: -abs(standing.foreign) };
}

/** An item cannot be used before it exists, nor before the day that an earlier use was undone. */
function freeSince({ date, amount, settlements }: OpenItemRecord): BusinessDate {
  const undone = settlements.filter((each) => (each.amount + each.foreign) * amount < 0n);
  return latest(date, ...undone.map((each) => each.date));
}

/** Returns the lira that it took, debit positive. */
function reduce(item: OpenItemRecord, { _id, source }: OpenItemRecord, by: Share, date: BusinessDate): Money {
  const sign = item.side === 'debit' ? 1n : -1n;
  const [amount, foreign] = [sign * by.lira, sign * by.foreign];
  item.open -= amount;
  if (item.foreign) item.foreign.open -= foreign;
  item.settlements.push({ itemId: _id, source, date, amount, foreign });
  item.closedOn = item.open === 0n ? latest(...item.settlements.map((each) => each.date)) : NOT_YET;
  return amount;
}
