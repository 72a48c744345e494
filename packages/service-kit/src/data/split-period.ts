import type { Period } from '@ta/contracts';
import { addDays, endOfMonth, monthOf, startOfMonth } from '@ta/domain';

export interface SplitPeriod {
  /** The first and last month that lie wholly inside. The first is the later of the two if there is none. */
  months: [first: string, last: string];
  /** The days left over at either end. */
  days: Period[];
}

/** Whole months can be read from their own totals; only the rest is read by the day. */
export function splitPeriod({ from = '1900-01-01', to = '2999-12-31' }: Period): SplitPeriod {
  const first = from === startOfMonth(from) ? from : startOfMonth(from, 1);
  const last = to === endOfMonth(to) ? to : addDays(startOfMonth(to), -1);
  const months: SplitPeriod['months'] = [monthOf(first), monthOf(last)];
  if (first > last) return { months, days: [{ from, to }] };

  const ends = [
    { from, to: addDays(first, -1) },
    { from: addDays(last, 1), to },
  ];
  return { months, days: ends.filter((end) => end.from <= end.to) };
}
