import { newId, type Transaction } from '@ta/service-kit';
import type { DraftLine } from '../ledger/draft';
import { Entries } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { postOpposite } from '../money-accounts/reverse';
import { MovingIns, type MovingInRecord } from './moving-in.model';
import { trialBalanceLines } from './opening-rules';
import { CORRECTED } from './post-debts';

/** Reverses the entry of the trial balance that stands, and posts this one's if there is one. */
export async function replaceTrialBalance(
  tx: Transaction,
  { date, trialBalance: earlier }: MovingInRecord,
  stated: DraftLine[] | null,
): Promise<void> {
  const entry = earlier && (await tx.db(Entries).findById(earlier.id));
  if (entry) await postOpposite(tx, entry, { date, reason: CORRECTED }, 'reversal');
  const id = newId();
  await postEntry(tx, {
    id,
    kind: 'moving-in',
    date,
    description: 'Açılış mizanı',
    source: { type: 'moving-in', id, number: 'Mizan' },
    partyId: null,
    lines: trialBalanceLines(stated ?? []),
  });
  await tx.db(MovingIns).save({ _id: tx.companyId, date, trialBalance: stated && { id, lines: stated } });
}
