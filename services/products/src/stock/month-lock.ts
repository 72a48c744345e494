import type { Input, Reply, stockApi } from '@ta/contracts';
import { catchUpTo, defineModel, field, type Context, type Reader } from '@ta/service-kit';

type LockMonths = typeof stockApi.lockStockMonths;

/** One per company. Sales keeps documents out of locked months; this keeps price differences out. */
export const MonthLocks = defineModel('monthLocks', { through: field.nullable(field.text()) });

export async function readLockedThrough(reader: Reader): Promise<string | null> {
  return (await reader.db(MonthLocks).findById(reader.companyId))?.through ?? null;
}

export async function lockMonths(
  ctx: Context,
  { through, salesHead }: Input<LockMonths>['body'],
): Promise<Reply<LockMonths>> {
  await catchUpTo(ctx, 'sales', salesHead);
  await ctx.write((tx) => tx.db(MonthLocks).save({ _id: tx.companyId, through }));
  return ctx.snapshot((_, head) => Promise.resolve({ head }));
}
