/**
 * A calendar day as `YYYY-MM-DD`. It has no time and no zone, so it reads the same everywhere
 * and compares as text. A moment in time is a `Date`.
 */
export type BusinessDate = string;

export const DEFAULT_TIME_ZONE = 'Europe/Istanbul';

const DAY_MS = 86_400_000;
const dayFormats = new Map<string, Intl.DateTimeFormat>();

const toUtcMs = (date: BusinessDate): number => Date.parse(`${date}T00:00:00Z`);
const fromUtcMs = (ms: number): BusinessDate => new Date(ms).toISOString().slice(0, 10);

export function isBusinessDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const ms = toUtcMs(text);
  return !Number.isNaN(ms) && fromUtcMs(ms) === text;
}

/** The day that a moment falls on in a time zone. */
export function businessDateAt(moment: Date, timeZone: string): BusinessDate {
  let format = dayFormats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    dayFormats.set(timeZone, format);
  }
  const part = Object.fromEntries(format.formatToParts(moment).map(({ type, value }) => [type, value]));
  return [part.year, part.month, part.day].join('-');
}

const clockFormats = new Map<string, Intl.DateTimeFormat>();

/** `14:05:09`: what a clock shows at a moment in a time zone. */
export function timeOfDayAt(moment: Date, timeZone: string): string {
  const format =
    clockFormats.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'medium' });
  clockFormats.set(timeZone, format);
  return format.format(moment);
}

export function addDays(date: BusinessDate, days: number): BusinessDate {
  return fromUtcMs(toUtcMs(date) + days * DAY_MS);
}

export function daysBetween(from: BusinessDate, to: BusinessDate): number {
  return (toUtcMs(to) - toUtcMs(from)) / DAY_MS;
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(date: BusinessDate): number {
  return (new Date(toUtcMs(date)).getUTCDay() + 6) % 7;
}

export function yearOf(date: BusinessDate): number {
  return Number(date.slice(0, 4));
}

/** The month as `YYYY-MM`. */
export function monthOf(date: BusinessDate): string {
  return date.slice(0, 7);
}

export function startOfYear(date: BusinessDate): BusinessDate {
  return `${date.slice(0, 4)}-01-01`;
}

/** The first day of the date's month, or of a month that many later. */
export function startOfMonth(date: BusinessDate, monthsLater = 0): BusinessDate {
  return fromUtcMs(Date.UTC(yearOf(date), Number(date.slice(5, 7)) - 1 + monthsLater, 1));
}

export function endOfMonth(date: BusinessDate): BusinessDate {
  return addDays(startOfMonth(date, 1), -1);
}

/** An IANA name such as `Europe/Istanbul`. */
export function isTimeZone(name: string): boolean {
  return name === 'UTC' || Intl.supportedValuesOf('timeZone').includes(name);
}
