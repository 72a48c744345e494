import { formatDocumentNumber, yearOf, type BusinessDate } from '@ta/domain';
import { nextInSequence, type Transaction } from '@ta/service-kit';

/** Numbers one of accounting's own documents within its year: `THS2026000000042`. */
export async function nextNumber(tx: Transaction, prefix: string, date: BusinessDate): Promise<string> {
  const year = yearOf(date);
  return formatDocumentNumber(prefix, year, await nextInSequence(tx, `${prefix}${year}`));
}
