import { formatDate, type BusinessDate } from '@ta/domain';
import { newId, type Transaction } from '@ta/service-kit';
import { Entries } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { postOpposite } from '../money-accounts/reverse';
import { settleOldestDueFirst } from '../open-items/open-and-settle';
import { NOT_YET, OLDEST_DUE_FIRST, OpenItems, type OpenItemRecord } from '../open-items/open-item.model';
import { OpeningItems, type OpeningItemRecord } from './moving-in.model';
import { debtLines, debtOf, isSameDebt, type Debt } from './opening-rules';

export const CORRECTED = 'devir düzeltildi';

function describe({ kind, partyName, number, issuedOn }: OpeningItemRecord): string {
  if (kind === 'balance') return `${partyName}: devreden bakiye`;
  if (kind === 'cheque') return `${partyName}: ${number} numaralı evrakın karşılığı`;
  return `${partyName}: devreden ${issuedOn ? `${formatDate(issuedOn)} tarihli ` : ''}fatura`;
}

/** Each posting is a document of its own, so that a payment can name it. The caller stores the row. */
export async function postDebt(
  tx: Transaction,
  date: BusinessDate,
  row: OpeningItemRecord,
  debt: Debt,
): Promise<OpenItemRecord[]> {
  const id = newId();
  row.posted = { entryId: id, ...debt };
  return postEntry(tx, {
    id,
    kind: 'moving-in',
    date,
    description: describe(row),
    source: { type: 'moving-in', id, number: row.number ?? 'Devir' },
    partyId: row.partyId,
    lines: debtLines(debt),
  });
}

/** Whatever had paid it is free again. */
export async function reverseDebt(
  tx: Transaction,
  date: BusinessDate,
  row: OpeningItemRecord,
): Promise<void> {
  if (!row.posted) return;
  const entry = await tx.db(Entries).get(row.posted.entryId, 'Devir fişi');
  await postOpposite(tx, entry, { date, reason: CORRECTED }, 'reversal');
  row.posted = null;
}

/** Brings the books to what these parties' balances and invoices say now. What already agrees is left alone. */
export async function restateParties(tx: Transaction, date: BusinessDate, partyIds: string[]): Promise<void> {
  const rows = await tx.db(OpeningItems).find({ partyId: { $in: partyIds }, kind: { $ne: 'cheque' } });
  const changed: OpeningItemRecord[] = [];
  for (const ofParty of Map.groupBy(rows, (row) => row.partyId).values()) {
    for (const row of ofParty) {
      const debt = debtOf(row, ofParty);
      if (isSameDebt(debt, row.posted)) continue;
      await reverseDebt(tx, date, row);
      if (debt) await postDebt(tx, date, row, debt);
      changed.push(row);
    }
  }
  await tx
    .db(OpeningItems)
    .updateEach(changed.map(({ _id, posted }) => ({ filter: { _id }, update: { $set: { posted } } })));
  await useCredits(tx, partyIds);
}

/** A payment entered before the file, or freed by a correction, pays the oldest of what was brought in. */
async function useCredits(tx: Transaction, partyIds: string[]): Promise<void> {
  const open = await tx
    .db(OpenItems)
    .find(
      { partyId: { $in: partyIds }, closedOn: NOT_YET },
      { sort: OLDEST_DUE_FIRST, omit: ['settlements'] },
    );
  for (const items of Map.groupBy(open, ({ partyId, account }) => `${partyId}:${account}`).values()) {
    if (new Set(items.map(({ side }) => side)).size < 2) continue;
    for (const { _id, source } of items) {
      if (source.type !== 'moving-in') continue;
      // Read afresh, since an earlier one may have settled it.
      const item = await tx.db(OpenItems).get(_id, 'Açık kalem');
      await settleOldestDueFirst(tx, item);
      if (item.open !== 0n) break;
    }
  }
}
