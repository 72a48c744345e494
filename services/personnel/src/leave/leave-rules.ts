import type { Feasts, WorkCalendar } from '@ta/contracts';
import {
  addDays,
  daysBetween,
  quantity,
  sumBy,
  weekdayOf,
  type BusinessDate,
  type Quantity,
} from '@ta/domain';
import { monthsAfter, wholeYearsBetween } from '../employees/seniority';

type Calendar = Omit<WorkCalendar, 'version'>;

interface Holiday {
  name: string;
  /** Work stops at 13:00. */
  isHalf?: boolean;
}

const FIXED_HOLIDAYS: Record<string, Holiday> = {
  '01-01': { name: 'Yılbaşı' },
  '04-23': { name: 'Ulusal Egemenlik ve Çocuk Bayramı' },
  '05-01': { name: 'Emek ve Dayanışma Günü' },
  '05-19': { name: "Atatürk'ü Anma, Gençlik ve Spor Bayramı" },
  '07-15': { name: 'Demokrasi ve Millî Birlik Günü' },
  '08-30': { name: 'Zafer Bayramı' },
  '10-28': { name: 'Cumhuriyet Bayramı arifesi', isHalf: true },
  '10-29': { name: 'Cumhuriyet Bayramı' },
};

const LUNAR_FEASTS = [
  { feast: 'ramadan', name: 'Ramazan Bayramı', days: 3 },
  { feast: 'sacrifice', name: 'Kurban Bayramı', days: 4 },
] as const;

export const BUILT_IN_FEASTS: readonly Feasts[] = [
  { ramadan: '2024-04-10', sacrifice: '2024-06-16' },
  { ramadan: '2025-03-30', sacrifice: '2025-06-06' },
  { ramadan: '2026-03-20', sacrifice: '2026-05-27' },
  { ramadan: '2027-03-09', sacrifice: '2027-05-16' },
  { ramadan: '2028-02-26', sacrifice: '2028-05-05' },
];

const [SATURDAY, SUNDAY] = [5, 6];

/** Where two fall together, the whole day outweighs the half. */
export function holidayOn(date: BusinessDate, { feasts }: Calendar): Holiday | undefined {
  const lunar = feasts.flatMap((year) =>
    LUNAR_FEASTS.flatMap(({ feast, name, days }): Holiday[] => {
      const day = daysBetween(year[feast], date);
      if (day === -1) return [{ name: `${name} arifesi`, isHalf: true }];
      return day >= 0 && day < days ? [{ name }] : [];
    }),
  );
  const all = [FIXED_HOLIDAYS[date.slice(5)] ?? [], lunar].flat();
  return all.find(({ isHalf }) => !isHalf) ?? all[0];
}

/** A whole day, half of one, or none. */
export function workOn(date: BusinessDate, calendar: Calendar): Quantity {
  const weekday = weekdayOf(date);
  if (weekday === SUNDAY || (weekday === SATURDAY && calendar.restsOnSaturday)) return 0n;
  const holiday = holidayOn(date, calendar);
  if (!holiday) return quantity.one;
  return holiday.isHalf ? quantity.one / 2n : 0n;
}

export const datesFrom = (from: BusinessDate, to: BusinessDate): BusinessDate[] =>
  Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));

export const workingDays = (from: BusinessDate, to: BusinessDate, calendar: Calendar): Quantity =>
  sumBy(datesFrom(from, to), (date) => workOn(date, calendar));

interface Worker {
  startDate: BusinessDate;
  birthDate: BusinessDate | null;
}

/** The statutory leave that an anniversary of the hiring brings (Labour Law 4857, article 53). */
export function grantAt(
  anniversary: number,
  { startDate, birthDate }: Worker,
): { date: BusinessDate; days: number } {
  const date = monthsAfter(startDate, 12 * anniversary);
  const age = birthDate === null ? null : wholeYearsBetween(birthDate, date);
  if (anniversary >= 15) return { date, days: 26 };
  return { date, days: anniversary > 5 || (age !== null && (age <= 18 || age >= 50)) ? 20 : 14 };
}

export function daysEarned(worker: Worker, date: BusinessDate): number {
  let days = 0;
  for (let year = wholeYearsBetween(worker.startDate, date); year > 0; year--)
    days += grantAt(year, worker).days;
  return days;
}
