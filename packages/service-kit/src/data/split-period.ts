import type { DateSpan, Period } from '@ta/contracts';
import { addDays, daysBetween, endOfMonth, monthOf, startOfMonth, type BusinessDate } from '@ta/domain';

export interface SplitPeriod {
  /** The first and last month that lie wholly inside. The first is the later of the two if there is none. */
  months: [first: string, last: string];
  /** The days left over at either end, each stretch within one month. */
  days: DateSpan[];
}

/** Whole months can be read from their own totals; only the rest is read by the day. */
export function splitPeriod({ from = '1900-01-01', to = '2999-12-31' }: Period): SplitPeriod {
  const first = from === startOfMonth(from) ? from : startOfMonth(from, 1);
  const last = to === endOfMonth(to) ? to : addDays(startOfMonth(to), -1);
  const months: SplitPeriod['months'] = [monthOf(first), monthOf(last)];
  if (monthOf(from) >= monthOf(to) && first > last) return { months, days: [{ from, to }] };

  const ends = [
    { from, to: addDays(first, -1) },
    { from: addDays(last, 1), to },
  ];
  return { months, days: ends.filter((end) => end.from <= end.to) };
}

/** What reading a month's own rows costs, counted in days. */
const MONTH_IN_DAYS = 3;

/**
 * Widens a period to the ends of its months, where the days that must then be taken off are fewer than those that
 * would be read. Days after today count for nothing, since they hold next to no records.
 */
export function widenPeriod(period: Period, today: BusinessDate): { wide: Period; excess: Period[] } {
  const costOf = (from: BusinessDate, to: BusinessDate): number =>
    Math.max(0, daysBetween(from, to < today ? to : today) + 1);
  const [wide, excess]: [Period, Period[]] = [{ ...period }, []];
  for (const { from, to } of splitPeriod(period).days) {
    const [monthStart, monthEnd] = [startOfMonth(from), endOfMonth(from)];
    const inside = costOf(from, to);
    if (costOf(monthStart, monthEnd) - inside + MONTH_IN_DAYS >= inside) continue;
    if (from > monthStart) {
      wide.from = monthStart;
      excess.push({ from: monthStart, to: addDays(from, -1) });
    }
    if (to < monthEnd) {
      wide.to = monthEnd;
      excess.push({ from: addDays(to, 1), to: monthEnd });
    }
  }
  return { wide, excess };
}
