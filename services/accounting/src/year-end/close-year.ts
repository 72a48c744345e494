import type { YearEnd } from '@ta/contracts';
import { conflict, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { swapSides } from '../ledger/draft-lines';
import { during } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { checkLockIsSettled, readLock } from '../periods/period-lock.model';
import { findSeal, seal, Seals } from '../periods/seals';
import { checkBooksAgree } from '../reconciliation/reconcile';
import { postCarryOver } from './carry-over';
import type { Step } from './closing-rules';
import { CARRY_OVER_KINDS } from './journal-lines';
import {
  entriesOfYearEnd,
  obstacleToClosing,
  obstacleToReopening,
  plannedSteps,
  postedSteps,
  readYearEnd,
} from './year-state';

/** These are the only entries that a closed month takes: books are closed for the year well into the next. */
async function postStep(tx: Transaction, year: string, step: Step, marks: object = {}): Promise<void> {
  const source = { type: 'year-end', id: year, number: `${year} yıl sonu`, ...marks } as const;
  const draft = { ...step, source, partyId: null };
  await (CARRY_OVER_KINDS.includes(step.kind) ? postCarryOver(tx, draft) : postEntry(tx, draft));
}

/** False if it is closed already; refuses if something is in the way. */
async function needsClosing(reader: Reader, year: string): Promise<boolean> {
  if (await findSeal(reader, year)) return false;
  const obstacle = await obstacleToClosing(reader, year);
  if (obstacle) throw conflict('year/not-ready', obstacle);
  return true;
}

export async function closeYear(ctx: Context, year: string): Promise<YearEnd> {
  const lastDay = `${year}-12-31`;
  if (await needsClosing(ctx, year)) await checkBooksAgree(ctx, lastDay, `${year} yılı`);
  return ctx.command(async (tx) => {
    if (await needsClosing(tx, year)) {
      // December may be on its way to being reopened.
      checkLockIsSettled(await readLock(tx), tx.now);
      for (const step of await plannedSteps(tx, year)) await postStep(tx, year, step);
      const days = during({ from: lastDay, to: `${Number(year) + 1}-01-01` });
      await seal(tx, [year], { ...entriesOfYearEnd(year), ...days });
      tx.audit({ action: 'year.closed', recordId: year, summary: `${year} yılı kapatıldı` });
    }
    return readYearEnd(tx, year);
  });
}

export function reopenYear(ctx: Context, year: string): Promise<YearEnd> {
  return ctx.command(async (tx) => {
    if (await findSeal(tx, year)) {
      const obstacle = await obstacleToReopening(tx, year);
      if (obstacle) throw conflict('year/not-latest', obstacle);
      for (const { kind, date, description, lines } of (await postedSteps(tx, year)).toReversed()) {
        const reversal = { kind, date, description: `İptal: ${description}`, lines: swapSides(lines) };
        await postStep(tx, year, reversal, { cancellation: true });
      }
      await tx.db(Seals).delete({ period: year });
      tx.audit({ action: 'year.reopened', recordId: year, summary: `${year} yıl sonu kapanışı geri alındı` });
    }
    return readYearEnd(tx, year);
  });
}
