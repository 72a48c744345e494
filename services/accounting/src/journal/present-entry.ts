import type { JournalEntry, JournalLine } from '@ta/contracts';
import { money, percent } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import type { EntryRecord, LineRecord } from '../ledger/ledger.model';
import { partyNamer } from '../parties/party-copies';
import { journalLinesOf } from '../year-end/journal-lines';

export function presentHeading(entry: EntryRecord): Omit<JournalEntry, 'total' | 'lines' | 'createdAt'> {
  const { _id: id, number, date, kind, description, source } = entry;
  return { id, number, date, kind, description, source };
}

export function presentLine(line: LineRecord): Omit<JournalLine, 'accountName' | 'partyName'> {
  return {
    account: line.account,
    debit: money.format(line.debit),
    credit: money.format(line.credit),
    partyId: line.partyId,
    vatRate: line.vatRate === null ? null : percent.format(line.vatRate),
  };
}

/** Reads the lines and names of some entries together, and gives the way to present each. */
export async function entryPresenter(
  ctx: Context,
  entries: EntryRecord[],
): Promise<(entry: EntryRecord) => JournalEntry> {
  const lines = await journalLinesOf(ctx, entries);
  const codes = lines.map((line) => line.account);
  const partyIds = lines.flatMap((line) => line.partyId ?? []);
  const [accounts, nameOf] = await Promise.all([accountsByCode(ctx, codes), partyNamer(ctx, partyIds)]);
  const inOrder = lines.toSorted((a, b) => (a.position < b.position ? -1 : 1));
  const byEntry = Map.groupBy(inOrder, (line) => line.entryId);

  return (entry) => ({
    ...presentHeading(entry),
    total: money.format(entry.total),
    createdAt: entry.createdAt.toISOString(),
    lines: (byEntry.get(entry._id) ?? []).map((line) => ({
      ...presentLine(line),
      accountName: accounts.get(line.account)?.name ?? '',
      partyName: line.partyId && nameOf(line.partyId),
    })),
  });
}
