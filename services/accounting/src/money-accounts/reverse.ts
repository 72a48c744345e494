import type { EntryKind, MoneyReversal } from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { conflict, type Reader, type Transaction } from '@ta/service-kit';
import type { DraftLine } from '../ledger/draft';
import { Entries, Lines, type EntryRecord, type LineRecord } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { balanceOf } from '../ledger/turnover';
import { settleReversal } from '../open-items/open-and-settle';
import { checkMonthOpen } from '../periods/period-lock.model';
import { MoneyAccounts } from './money-account.model';

interface Reversible {
  _id: string;
  number: string;
  date: BusinessDate;
  reversal: MoneyReversal | null;
}

export function lastEntryOf(reader: Reader, sourceId: string, kind: EntryKind): Promise<EntryRecord | null> {
  return reader.db(Entries).findOne({ 'source.id': sourceId, kind }, { sort: { _id: -1 } });
}

/** Takes back a payment, a transfer or an expense, whose entry is of the kind `posted`. The caller marks and audits it. */
export async function reverseRecord(
  tx: Transaction,
  record: Reversible,
  posted: EntryKind,
  reversal: MoneyReversal,
  kind?: EntryKind,
): Promise<void> {
  if (record.reversal) {
    throw conflict(
      'money/already-reversed',
      `${record.number}, ${formatDate(record.reversal.date)} tarihinde iptal edilmiş`,
    );
  }
  if (reversal.date < record.date) {
    throw conflict(
      'money/too-early',
      `İptal tarihi, ${formatDate(record.date)} olan işlem tarihinden önce olamaz`,
      'date',
    );
  }
  await checkMonthOpen(tx, reversal.date);
  const entry = await lastEntryOf(tx, record._id, posted);
  if (!entry) throw new Error(`${record.number} is reversed, but was never posted`);
  await postOpposite(tx, entry, reversal, kind);
}

/** Posts an entry again with its sides swapped, and frees whatever it had settled. */
export async function postOpposite(
  tx: Transaction,
  entry: EntryRecord,
  { date, reason }: MoneyReversal,
  kind: EntryKind = 'cancellation',
): Promise<void> {
  const lines = await tx.db(Lines).find({ entryId: entry._id }, { sort: { position: 1 } });
  const archived = await tx
    .db(MoneyAccounts)
    .findOne({ code: { $in: lines.map(({ account }) => account) }, isArchived: true });
  if (archived)
    throw conflict('money-account/archived', `${archived.name} arşivde; önce hesabı arşivden çıkarın`);

  const items = await postEntry(tx, {
    kind,
    date,
    description: `${entry.description} (${reason})`,
    source: { ...entry.source, cancellation: true },
    partyId: null,
    lines: lines.map(oppositeOf),
  });
  for (const item of items) await settleReversal(tx, item);
}

function oppositeOf({ account, partyId, vatRate, foreign, ...sides }: LineRecord): DraftLine {
  return {
    account,
    partyId,
    amount: -balanceOf(sides),
    ...(vatRate !== null && { vatRate }),
    ...(foreign && {
      foreign: { currency: foreign.currency, rate: foreign.rate, amount: foreign.debit + foreign.credit },
    }),
  };
}
