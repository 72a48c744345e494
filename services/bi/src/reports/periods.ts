import type { DateSpan, Grain } from '@ta/contracts';
import {
  addDays,
  daysBetween,
  endOfMonth,
  formatDate,
  formatMonth,
  startOfMonth,
  startOfYear,
  weekdayOf,
  yearOf,
  type BusinessDate,
} from '@ta/domain';

const MAX_DAILY_POINTS = 45;
const MAX_WEEKLY_DAYS = 190;

export const lengthOf = ({ from, to }: DateSpan): number => daysBetween(from, to) + 1;
export const earlierOf = (a: BusinessDate, b: BusinessDate): BusinessDate => (a < b ? a : b);
const monthNumberOf = (date: BusinessDate): number => yearOf(date) * 12 + Number(date.slice(5, 7));

/** Whole months, or a month or a year so far. The 30 days that happen to start on 1 February are none of these. */
const isCalendarPeriod = ({ from, to }: DateSpan): boolean =>
  from === startOfMonth(to) ||
  from === startOfYear(to) ||
  (from === startOfMonth(from) && to === endOfMonth(to));

/**
 * The counterpart, in the period before, of a span within `period`. A calendar period goes back by whole months, and
 * any other by its length. One that is still running is compared only as far as it has come.
 */
export function priorOf(period: DateSpan, today: BusinessDate, span: DateSpan = period): DateSpan {
  const months = monthNumberOf(period.to) - monthNumberOf(period.from) + 1;
  function back(date: BusinessDate): BusinessDate {
    if (!isCalendarPeriod(period)) return addDays(date, -lengthOf(period));
    const sameDay = addDays(startOfMonth(date, -months), daysBetween(startOfMonth(date), date));
    return earlierOf(sameDay, startOfMonth(date, 1 - months));
  }
  const reached = period.from > today ? span.to : earlierOf(span.to, today);
  return { from: back(span.from), to: addDays(back(addDays(reached, 1)), -1) };
}

export function grainOf(period: DateSpan): Grain {
  const days = lengthOf(period);
  return days <= MAX_DAILY_POINTS ? 'day' : days <= MAX_WEEKLY_DAYS ? 'week' : 'month';
}

const ENDS: Record<Grain, (date: BusinessDate) => BusinessDate> = {
  day: (date) => date,
  week: (date) => addDays(date, 6 - weekdayOf(date)),
  month: endOfMonth,
};

/** The period's days, calendar weeks or months; the first and the last may be part ones. */
export function splitPeriod(period: DateSpan): DateSpan[] {
  const endOf = ENDS[grainOf(period)];
  const spans: DateSpan[] = [];
  for (let from = period.from; from <= period.to; from = addDays(endOf(from), 1))
    spans.push({ from, to: earlierOf(endOf(from), period.to) });
  return spans;
}

export function nameOfSpan({ from, to }: DateSpan): string {
  if (from === to) return formatDate(from);
  if (from === startOfMonth(from) && to === endOfMonth(from)) return formatMonth(from);
  return `${formatDate(from)} – ${formatDate(to)}`;
}
