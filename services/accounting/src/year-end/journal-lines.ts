import type { EntryKind } from '@ta/contracts';
import { defineModel, field, type Reader } from '@ta/service-kit';
import { Lines, type EntryRecord, type LineRecord } from '../ledger/ledger.model';

/**
 * A journal must show every balance emptied on 31 December and put back on 1 January. The two entries cancel out,
 * so their lines are kept apart, under the entry's id: no balance, statement or open item ever has to allow for them.
 */
export const CarriedLines = defineModel('carriedLines', { lines: field.json<LineRecord[]>() });

export const CARRY_OVER_KINDS: EntryKind[] = ['closing', 'opening'];

/** The lines of some entries as the journal shows them, in no order. */
export async function journalLinesOf(reader: Reader, entries: EntryRecord[]): Promise<LineRecord[]> {
  const lines = await reader.db(Lines).find({ entryId: { $in: entries.map((entry) => entry._id) } });
  const apart = entries.flatMap(({ _id, kind }) => (CARRY_OVER_KINDS.includes(kind) ? _id : []));
  const carried = apart.length > 0 ? await reader.db(CarriedLines).find({ _id: { $in: apart } }) : [];
  return [...lines, ...carried.flatMap((each) => each.lines)];
}
