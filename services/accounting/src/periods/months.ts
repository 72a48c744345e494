import { endOfMonth, formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { LineTotals } from '../ledger/ledger.model';

export const daysOf = (month: string): { from: BusinessDate; to: BusinessDate } => ({
  from: `${month}-01`,
  to: endOfMonth(`${month}-01`),
});

/** Oldest first. */
export async function monthsWithPostings(reader: Reader): Promise<string[]> {
  const rows = await LineTotals.group(reader, { by: '$period' });
  return rows.map((row) => row._id).sort();
}

/** Takes a month or a year. */
export async function hasPostingsBefore(reader: Reader, period: string): Promise<boolean> {
  return (await monthsWithPostings(reader)).some((month) => month < period);
}

export function checkMonthHasBegun(ctx: Context, month: string): void {
  if (month <= monthOf(ctx.today())) return;
  throw conflict('period/future', `${formatMonth(month)} henüz başlamadığı için kapatılamaz`);
}
