import { AUDIT_EVENT, type Envelope } from '@ta/contracts';
import type { ClientSession } from 'mongodb';
import type { Reader } from '../context';
import type { Database } from '../data/database';
import { defineGlobalModel, defineModel, field, type RecordOf } from '../data/model';
import type { Staging } from '../data/staging';

/** One per company, under its id. `head` is the number of its latest event. */
export const Guards = defineGlobalModel(
  'guards',
  { writes: field.integer(), head: field.integer(), announcedAt: field.nullable(field.moment()) },
  [[{ announcedAt: 1 }]],
);

/** The permanent record of what a service has announced. */
export const Outbox = defineModel('outbox', { seq: field.integer(), event: field.json<Envelope>() }, [
  [{ seq: 1 }, { unique: true }],
  [{ 'event.data.recordId': 1, seq: 1 }, { partialFilterExpression: { 'event.type': AUDIT_EVENT } }],
]);

export const FEED_PAGE_SIZE = 100;
const RUN_PAGE_SIZE = 1000;

const isSaved = ({ type }: Envelope): boolean => type.endsWith('.saved');

/** Whether a page may take one more event. Saved records are small and applied in bulk, so their page is longer. */
export function hasRoom(page: readonly Envelope[], next: Envelope): boolean {
  if (page.length < FEED_PAGE_SIZE) return true;
  const isRun = page.length > FEED_PAGE_SIZE || page.filter(isSaved).length >= FEED_PAGE_SIZE - 1;
  return isRun && page.length < RUN_PAGE_SIZE && (isSaved(next) || next.type === AUDIT_EVENT);
}

type Guard = RecordOf<typeof Guards>;

/**
 * The first step of every transaction. MongoDB detects only conflicting writes, so writing the
 * company's guard is what makes every later read-then-decide safe against other replicas.
 */
export async function takeGuard(
  database: Database,
  session: ClientSession,
  companyId: string,
): Promise<{ head: number; isFirstWrite: boolean }> {
  const before = await database.raw
    .collection<Guard>(Guards.collection)
    .findOneAndUpdate(
      { _id: companyId },
      { $inc: { writes: 1 }, $setOnInsert: { head: 0, announcedAt: null } },
      { upsert: true, session },
    );
  return { head: before?.head ?? 0, isFirstWrite: before === null };
}

export async function appendToOutbox(
  database: Database,
  staging: Staging,
  events: readonly Envelope[],
): Promise<void> {
  const last = events.at(-1);
  if (!last) return;
  const { companyId } = last;
  const outbox = database.store(Outbox, companyId, staging);
  for (const event of events)
    await outbox.insert({ _id: `${companyId}:${event.seq}`, seq: event.seq, event });
  const update = { $set: { head: last.seq, announcedAt: new Date() } };
  await database.store(Guards, companyId, staging).updateEach([{ filter: { _id: companyId }, update }]);
}

export async function headOf(reader: Reader): Promise<number> {
  return (await reader.db(Guards).findById(reader.companyId))?.head ?? 0;
}

export async function readOutbox(reader: Reader, after: number): Promise<Envelope[]> {
  const read = async (from: number, limit: number): Promise<Envelope[]> =>
    (await reader.db(Outbox).find({ seq: { $gt: from } }, { sort: { seq: 1 }, limit })).map(
      ({ event }) => event,
    );
  const page = await read(after, FEED_PAGE_SIZE);
  const last = page[FEED_PAGE_SIZE - 1];
  if (!last || !hasRoom(page, last)) return page;
  for (const event of await read(last.seq, RUN_PAGE_SIZE - FEED_PAGE_SIZE)) {
    if (!hasRoom(page, event)) break;
    page.push(event);
  }
  return page;
}

// An event is stamped before its transaction commits, and MongoDB gives a transaction a minute.
const COMMIT_MARGIN_MS = 90_000;

export async function headsSince(
  reader: Reader,
  since: Date | undefined,
): Promise<{ companyId: string; head: number }[]> {
  const from = new Date(since ? since.getTime() - COMMIT_MARGIN_MS : 0);
  const guards = await reader.db(Guards).find({ announcedAt: { $gte: from } });
  return guards.map((guard) => ({ companyId: guard._id, head: guard.head }));
}
