import type { Input, Reply, stockApi } from '@ta/contracts';
import { endOfMonth, formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { catchUpTo, conflict, defineModel, field, type Context, type Reader } from '@ta/service-kit';
import { endOfDay } from './move.model';
import { Recosts, replaySome } from './replay';

type LockMonths = typeof stockApi.lockStockMonths;

/** One per company. Sales keeps its documents out of locked months; this keeps out all other changes to stock. */
export const MonthLocks = defineModel('monthLocks', { through: field.nullable(field.text()) });

export async function readLock(reader: Reader): Promise<(date: BusinessDate) => boolean> {
  const through = (await reader.db(MonthLocks).findById(reader.companyId))?.through ?? null;
  return (date) => through !== null && monthOf(date) <= through;
}

export async function checkMonthIsOpen(reader: Reader, date: BusinessDate, path = 'date'): Promise<void> {
  const isLocked = await readLock(reader);
  if (!isLocked(date)) return;
  throw conflict(
    'period/locked',
    `${formatMonth(date)} dönemi kapalı olduğu için bu aya stok hareketi girilemez`,
    path,
  );
}

/** How many chunks of a replay a lock helps along before it asks the user to wait. */
const MAX_CHUNKS_AWAITED = 5;

export async function lockMonths(
  ctx: Context,
  { through, salesHead }: Input<LockMonths>['body'],
): Promise<Reply<LockMonths>> {
  await catchUpTo(ctx, 'sales', salesHead);
  const provisional = through && { from: { $lt: endOfDay(endOfMonth(`${through}-01`)) } };
  for (let chunk = 0; chunk < MAX_CHUNKS_AWAITED; chunk++) {
    const isSet = await ctx.write(async (tx) => {
      await replaySome(tx);
      if (provisional && (await tx.db(Recosts).findOne(provisional))) return false;
      await tx.db(MonthLocks).save({ _id: tx.companyId, through });
      return true;
    });
    if (isSet) return ctx.snapshot((_, head) => Promise.resolve({ head }));
  }
  throw conflict(
    'stock/recosting',
    'Geçmiş tarihli bir kayıt nedeniyle bu dönemin stok maliyetleri yeniden hesaplanıyor; bitince tekrar deneyin',
  );
}
