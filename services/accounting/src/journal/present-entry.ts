import type { JournalEntry, JournalLine } from '@ta/contracts';
import { money, percent } from '@ta/domain';
import { PartyCopies, type Context, type Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { Entries, type EntryRecord, type LineRecord } from '../ledger/ledger.model';
import { partyNamer } from '../parties/party-copies';
import { journalLinesOf } from '../year-end/journal-lines';

export function presentHeading(entry: EntryRecord): Omit<JournalEntry, 'total' | 'lines' | 'createdAt'> {
  const { _id: id, number, date, kind, description, source } = entry;
  return { id, number, date, kind, description, source };
}

export function presentLine(
  line: LineRecord,
): Omit<JournalLine, 'description' | 'accountName' | 'partyName'> {
  return {
    account: line.account,
    debit: money.format(line.debit),
    credit: money.format(line.credit),
    partyId: line.partyId,
    vatRate: line.vatRate === null ? null : percent.format(line.vatRate),
  };
}

type Namer = (id: string) => string;

async function presenterOf(
  reader: Reader,
  entries: EntryRecord[],
  readNames: (partyIds: string[]) => Promise<Namer>,
): Promise<(entry: EntryRecord) => JournalEntry> {
  const lines = await journalLinesOf(reader, entries);
  const accounts = await accountsByCode(
    reader,
    lines.map((line) => line.account),
  );
  const nameOf = await readNames(lines.flatMap((line) => line.partyId ?? []));
  const inOrder = lines.toSorted((a, b) => (a.position < b.position ? -1 : 1));
  const byEntry = Map.groupBy(inOrder, (line) => line.entryId);

  return (entry) => ({
    ...presentHeading(entry),
    total: money.format(entry.total),
    createdAt: entry.createdAt.toISOString(),
    lines: (byEntry.get(entry._id) ?? []).map((line) => ({
      ...presentLine(line),
      description: line.description,
      accountName: accounts.get(line.account)?.name ?? '',
      partyName: line.partyId && nameOf(line.partyId),
    })),
  });
}

/** Reads the lines and names of some entries together, and gives the way to present each. */
export function entryPresenter(
  ctx: Context,
  entries: EntryRecord[],
): Promise<(entry: EntryRecord) => JournalEntry> {
  return presenterOf(ctx, entries, (partyIds) => partyNamer(ctx, partyIds));
}

/** An entry from inside the transaction that posted it, whose parties are known to be here. */
export async function readEntry(reader: Reader, id: string): Promise<JournalEntry> {
  const entry = await reader.db(Entries).get(id, 'Yevmiye fişi');
  const present = await presenterOf(reader, [entry], async (partyIds) => {
    const parties = await PartyCopies.read(reader, partyIds);
    return (partyId) => parties.get(partyId)?.name ?? '';
  });
  return present(entry);
}
