import { addDays, endOfMonth, startOfMonth, yearOf, type BusinessDate } from '@ta/domain';

/** The same day so many months on, or that month's last if it has no such day. */
export function monthsAfter(date: BusinessDate, months: number): BusinessDate {
  const first = startOfMonth(date, months);
  const sameDay = addDays(first, Number(date.slice(8)) - 1);
  return sameDay < endOfMonth(first) ? sameDay : endOfMonth(first);
}

export function wholeYearsBetween(from: BusinessDate, to: BusinessDate): number {
  const years = yearOf(to) - yearOf(from);
  return Math.max(0, monthsAfter(from, 12 * years) > to ? years - 1 : years);
}
