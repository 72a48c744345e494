import { issuingApi, stockApi, type AuditRecord, type PeriodLock } from '@ta/contracts';
import { formatMonth, monthOf, startOfMonth } from '@ta/domain';
import { catchUpTo, conflict, type Context, type Reader } from '@ta/service-kit';
import { MonthlyBalances } from '../ledger/ledger.model';
import { PeriodLocks, readLock } from './period-lock.model';

/** After this long, a change that never finished is taken to have died with its process. */
const CHANGE_TIMEOUT_MS = 120_000;

type Through = string | null;

export function closePeriod(ctx: Context, month: string): Promise<PeriodLock> {
  if (month > monthOf(ctx.today())) throw conflict('period/future', 'Henüz başlamamış bir ay kilitlenemez');
  const audit = { action: 'period.closed', recordId: month, summary: `${formatMonth(month)} kilitlendi` };
  return changeLock(ctx, audit, (_, through) =>
    Promise.resolve(through !== null && through > month ? through : month),
  );
}

export function reopenPeriod(ctx: Context, month: string): Promise<PeriodLock> {
  const audit = {
    action: 'period.reopened',
    recordId: month,
    summary: `${formatMonth(month)} kilidi açıldı`,
  };
  return changeLock(ctx, audit, async (reader, through) => {
    if (through === null || through < month) return through;
    if (through > month) {
      throw conflict(
        'period/not-latest',
        `Kilitler sondan başa açılır; önce ${formatMonth(through)} kilidini açın`,
      );
    }
    const earlierPostings = await reader.db(MonthlyBalances).findOne({ month: { $lt: month } });
    return earlierPostings ? monthOf(startOfMonth(`${month}-01`, -1)) : null;
  });
}

/** The other services are told even if nothing changes here, so repeating a request mends one that was cut short. */
async function changeLock(
  ctx: Context,
  audit: AuditRecord,
  decide: (reader: Reader, through: Through) => Promise<Through>,
): Promise<PeriodLock> {
  const { before, after } = await ctx.write(async (tx) => {
    const lock = await readLock(tx);
    if (lock.changingSince && tx.now.getTime() - lock.changingSince.getTime() < CHANGE_TIMEOUT_MS) {
      throw conflict('period/busy', 'Dönem kilidi şu anda değiştiriliyor; biraz sonra tekrar deneyin');
    }
    const decided = await decide(tx, lock.through);
    await tx.db(PeriodLocks).save({ ...lock, changingSince: tx.now });
    return { before: lock.through, after: decided };
  });

  const finish = (through: Through): Promise<PeriodLock> =>
    ctx.write(async (tx) => {
      await tx.db(PeriodLocks).save({ _id: tx.companyId, through, changingSince: null });
      if (through !== before) tx.audit(audit);
      return { lockedThrough: through };
    });

  try {
    await lockProducers(ctx, after);
  } catch (error) {
    // Sales is told first, so it is put back even if the rest fails again for the same reason.
    await Promise.allSettled([lockProducers(ctx, before)]);
    await finish(before);
    throw error;
  }
  return finish(after);
}

/** Locks each service that causes postings, in the order that events flow, and posts all that they had announced. */
async function lockProducers(ctx: Context, through: Through): Promise<void> {
  const sales = await ctx.call(issuingApi.lockMonths, { body: { through } });
  const products = await ctx.call(stockApi.lockStockMonths, { body: { through, salesHead: sales.head } });
  await catchUpTo(ctx, 'sales', sales.head);
  await catchUpTo(ctx, 'products', products.head);
}
