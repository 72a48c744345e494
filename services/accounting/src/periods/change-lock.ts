import type { PeriodLock } from '@ta/contracts';
import { addDays, formatMonth, monthOf, startOfMonth } from '@ta/domain';
import { conflict, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { during } from '../ledger/ledger.model';
import { checkBooksAgree } from '../reconciliation/reconcile';
import { lockProducers, restoreLocks } from './lock-producers';
import { checkMonthHasBegun, daysOf, hasPostingsBefore, monthsWithPostings } from './months';
import { checkLockIsSettled, PeriodLocks, readLock } from './period-lock.model';
import { findSeal, seal, Seals } from './seals';

type Through = string | null;

interface Change {
  /** The month to be locked through. */
  decide(reader: Reader, through: Through): Promise<Through>;
  /** Runs once the producers hold the new lock and the books have caught up; it may still refuse. */
  verify?(): Promise<void>;
  /** Commits with the new lock. */
  record(tx: Transaction, before: Through): Promise<void>;
}

/** Earlier months with postings close first, each with its own seal and audit record. */
export function closePeriod(ctx: Context, month: string): Promise<PeriodLock> {
  checkMonthHasBegun(ctx, month);
  const { to } = daysOf(month);
  return changeLock(ctx, {
    decide: (_, through) => Promise.resolve(through !== null && through > month ? through : month),
    verify: () => checkBooksAgree(ctx, to, formatMonth(month)),
    async record(tx, before) {
      const from = before ? addDays(daysOf(before).to, 1) : undefined;
      const earlier = (await monthsWithPostings(tx)).filter((each) => each > (before ?? '') && each < month);
      const months = [...earlier, month];
      await seal(tx, months, during({ from, to }));
      for (const each of months) {
        tx.audit({ action: 'period.closed', recordId: each, summary: `${formatMonth(each)} kapatıldı` });
      }
    },
  });
}

export function reopenPeriod(ctx: Context, month: string): Promise<PeriodLock> {
  return changeLock(ctx, {
    async decide(reader, through) {
      if (through === null || through < month) return through;
      if (through > month) {
        const detail = `Aylar sondan başa açılır; önce ${formatMonth(through)} dönemini açın`;
        throw conflict('period/not-latest', detail);
      }
      const year = month.slice(0, 4);
      if (await findSeal(reader, year)) {
        throw conflict('period/year-closed', `${year} yılı kapatılmış; önce yıl sonu kapanışını geri alın`);
      }
      const earlier =
        (await hasPostingsBefore(reader, month)) ||
        (await reader.db(Seals).findOne({ period: { $lt: month } }));
      return earlier ? monthOf(startOfMonth(`${month}-01`, -1)) : null;
    },
    async record(tx) {
      await tx.db(Seals).delete({ period: month });
      tx.audit({
        action: 'period.reopened',
        recordId: month,
        summary: `${formatMonth(month)} yeniden açıldı`,
      });
    },
  });
}

/** The other services are told even if nothing changes here, so repeating a request mends one that was cut short. */
async function changeLock(ctx: Context, change: Change): Promise<PeriodLock> {
  const { before, after, since } = await ctx.write(async (tx) => {
    const lock = await readLock(tx);
    checkLockIsSettled(lock, tx.now);
    const decided = await change.decide(tx, lock.through);
    await tx.db(PeriodLocks).save({ ...lock, changingSince: tx.now });
    return { before: lock.through, after: decided, since: tx.now };
  });

  /** False once this change has taken so long that another has replaced it. */
  const release = async (tx: Transaction, through: Through): Promise<boolean> =>
    (await tx.db(PeriodLocks).update({ changingSince: since }, { $set: { through, changingSince: null } })) >
    0;

  try {
    await lockProducers(ctx, after);
    if (after !== before) await change.verify?.();
    return await ctx.write(async (tx) => {
      if (!(await release(tx, after))) throw conflict('period/busy', 'İşlem çok uzun sürdü; tekrar deneyin');
      if (after !== before) await change.record(tx, before);
      return { lockedThrough: after };
    });
  } catch (error) {
    await restoreLocks(ctx, (await readLock(ctx)).through);
    await ctx.write((tx) => release(tx, before));
    throw error;
  }
}
