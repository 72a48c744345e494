import { yearOf, type BusinessDate } from '@ta/domain';
import { nextInSequence, type Transaction } from '@ta/service-kit';

/** `TRF-2026-00001`: one gapless series for each prefix and year. */
export async function nextNumber(tx: Transaction, prefix: string, date: BusinessDate): Promise<string> {
  const series = `${prefix}-${yearOf(date)}`;
  return `${series}-${String(await nextInSequence(tx, series)).padStart(5, '0')}`;
}
