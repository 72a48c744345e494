import { addDays, endOfMonth, startOfMonth, type BusinessDate } from './business-date';

const MONTHS = { monthly: 1, quarterly: 3, yearly: 12 };

export type Frequency = 'weekly' | keyof typeof MONTHS;

/** The date that many repeats after the first. Counting from the first keeps the 31st from drifting to the 28th. */
export function occurrence(first: BusinessDate, frequency: Frequency, repeats: number): BusinessDate {
  if (frequency === 'weekly') return addDays(first, 7 * repeats);
  const month = startOfMonth(first, MONTHS[frequency] * repeats);
  const sameDay = month.slice(0, 8) + first.slice(8);
  return sameDay < endOfMonth(month) ? sameDay : endOfMonth(month);
}
