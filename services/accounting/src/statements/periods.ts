import type { Comparison, OverPeriodQuery, Period } from '@ta/contracts';
import {
  addDays,
  daysBetween,
  endOfMonth,
  startOfMonth,
  startOfYear,
  yearOf,
  type BusinessDate,
} from '@ta/domain';

export type Span = Required<Period>;

/** The same day some months earlier; the end of a month stays the end of its month. */
function monthsBefore(date: BusinessDate, months: number): BusinessDate {
  const last = endOfMonth(startOfMonth(date, -months));
  const sameDay = `${last.slice(0, 8)}${date.slice(8)}`;
  return date === endOfMonth(date) || sameDay > last ? last : sameDay;
}

const monthNumberOf = (date: BusinessDate): number => yearOf(date) * 12 + Number(date.slice(5, 7));

function priorSpan({ from, to }: Span, compare: Comparison): Span {
  const back = (months: number): Span => ({ from: monthsBefore(from, months), to: monthsBefore(to, months) });
  if (compare === 'year') return back(12);
  if (from === startOfMonth(from)) return back(monthNumberOf(to) - monthNumberOf(from) + 1);
  return { from: addDays(from, -daysBetween(from, to) - 1), to: addDays(from, -1) };
}

/** The year to date unless the query says otherwise, and the period that it is compared with. */
export function spansOf(query: OverPeriodQuery, today: BusinessDate): [current: Span, prior: Span] {
  const to = query.to ?? (query.from && query.from > today ? query.from : today);
  const current = { from: query.from ?? startOfYear(to), to };
  return [current, priorSpan(current, query.compare)];
}

export const priorDate = (date: BusinessDate, compare: Comparison): BusinessDate =>
  addDays(compare === 'year' ? startOfYear(date) : startOfMonth(date), -1);
