import { endOfMonth, formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { MonthlyBalances } from '../ledger/ledger.model';

export const daysOf = (month: string): { from: BusinessDate; to: BusinessDate } => ({
  from: `${month}-01`,
  to: endOfMonth(`${month}-01`),
});

/** Oldest first. */
export async function monthsWithPostings(reader: Reader): Promise<string[]> {
  const rows = await reader
    .db(MonthlyBalances)
    .aggregate<{ _id: string }>([{ $group: { _id: '$month' } }, { $sort: { _id: 1 } }]);
  return rows.map((row) => row._id);
}

export function checkMonthHasBegun(ctx: Context, month: string): void {
  if (month <= monthOf(ctx.today())) return;
  throw conflict('period/future', `${formatMonth(month)} henüz başlamadığı için kapatılamaz`);
}
