import type { Direction, InvoiceFigures, MonthOfTrade } from '@ta/contracts';
import { endOfMonth, formatSums, monthOf, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Documents, TOTAL_PATHS } from '../documents/document.model';

/** The count and totals of one direction's issued invoices within some dates. */
export async function sumIssued(
  reader: Reader,
  direction: Direction,
  date: { $gte?: BusinessDate; $lte: BusinessDate },
): Promise<InvoiceFigures> {
  const filter = { type: 'invoice', direction, status: 'issued', date } as const;
  const count = await reader.db(Documents).count(filter);
  return { count, ...formatSums(await reader.db(Documents).sum(filter, TOTAL_PATHS)) };
}

export async function sumMonth(reader: Reader, firstDay: BusinessDate): Promise<MonthOfTrade> {
  const dates = { $gte: firstDay, $lte: endOfMonth(firstDay) };
  return {
    month: monthOf(firstDay),
    sale: await sumIssued(reader, 'sale', dates),
    purchase: await sumIssued(reader, 'purchase', dates),
  };
}
