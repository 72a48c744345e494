import type { Transaction } from '@ta/service-kit';
import type { Draft } from '../ledger/draft';
import { Entries, EntryTotals, positionOf } from '../ledger/ledger.model';
import { linesOf, numberEntry } from '../ledger/post-entry';
import { CarriedLines } from './journal-lines';

/** Writes a closing or an opening entry into the journal, and moves no balance. */
export async function postCarryOver(tx: Transaction, draft: Draft): Promise<void> {
  const entry = await numberEntry(tx, draft);
  // The opening heads its year's journal, although January's entries may have taken the first numbers.
  const position = draft.kind === 'opening' ? positionOf(draft.date, 0) : entry.position;
  await tx.db(Entries).insert({ ...entry, position });
  await EntryTotals.add(tx, [entry]);
  await tx.db(CarriedLines).insert({ _id: entry._id, lines: linesOf(entry, draft, null) });
}
