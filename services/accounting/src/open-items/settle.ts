import { abs, min, type BusinessDate, type Money } from '@ta/domain';
import { NOT_YET, type OpenItemRecord } from './open-item.model';

const latest = (...dates: BusinessDate[]): BusinessDate => dates.reduce((a, b) => (a > b ? a : b));

/** Sets two items of opposite sides against each other as far as the smaller goes, changing both. */
export function settle(one: OpenItemRecord, other: OpenItemRecord): void {
  const amount = min(abs(one.open), abs(other.open));
  // Until both documents exist, each of them is open.
  const date = latest(one.date, other.date);
  reduce(one, other, amount, date);
  reduce(other, one, amount, date);
}

function reduce(item: OpenItemRecord, { source }: OpenItemRecord, by: Money, date: BusinessDate): void {
  const amount = item.side === 'debit' ? by : -by;
  item.open -= amount;
  item.settlements.push({ source, date, amount });
  item.closedOn = item.open === 0n ? latest(...item.settlements.map((each) => each.date)) : NOT_YET;
}
