import type { Transaction } from '@ta/service-kit';
import { ACCOUNT, mainAccountOf } from '../chart/codes';
import type { LineRecord } from '../ledger/ledger.model';
import { BankLines, UNDECIDED } from './bank-line.model';

/** A movement that is reversed, from wherever, no longer accounts for the statement lines that were matched to it. */
export async function releaseBankLines(tx: Transaction, reversal: LineRecord[]): Promise<void> {
  const atBank = reversal.find(({ account }) => mainAccountOf(account) === ACCOUNT.bank);
  if (!atBank) return;
  await tx
    .db(BankLines)
    .update({ state: 'matched', 'booked.source.id': atBank.source.id }, { $set: UNDECIDED });
}
