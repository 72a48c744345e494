import type { ServiceName, StreamState } from '@ta/contracts';
import type { Context, Reader, Transaction } from '../context';
import { defineModel, field, type RecordOf } from '../data/model';
import { conflict } from '../http/refusals';

/** How far this service has got through one producer's events for one company. */
export const Cursors = defineModel('cursors', {
  producer: field.text<ServiceName>(),
  applied: field.integer(),
  parked: field.json<StreamState['parked']>(),
});

export type Cursor = RecordOf<typeof Cursors>;

export async function readCursor(reader: Reader, producer: ServiceName): Promise<Cursor> {
  const _id = `${reader.companyId}:${producer}`;
  return (await reader.db(Cursors).findById(_id)) ?? { _id, producer, applied: 0, parked: null };
}

interface Step {
  producer: ServiceName;
  from: number;
  to: number;
}

/** False when the cursor is parked or not at `from`, as when another replica has moved it. */
export async function moveCursor(tx: Transaction, { producer, from, to }: Step): Promise<boolean> {
  const cursor = await readCursor(tx, producer);
  if (cursor.applied !== from || cursor.parked) return false;
  await tx.db(Cursors).save({ ...cursor, applied: to });
  return true;
}

/** The same without a transaction, for events that have no effect here. The cursor must exist. */
export async function skipCursor(
  { runtime, companyId }: Context,
  { producer, from, to }: Step,
): Promise<boolean> {
  const { raw, stalled } = runtime.database;
  const moving = raw
    .collection<Cursor>(Cursors.collection)
    .updateOne({ _id: `${companyId}:${producer}`, applied: from, parked: null }, { $set: { applied: to } });
  return (await stalled.clearWayFor(moving)).matchedCount > 0;
}

/** Applies a producer's events up to a position, or refuses because one of them is parked. */
export async function catchUpTo(ctx: Context, producer: ServiceName, head: number): Promise<void> {
  await ctx.catchUp(producer);
  if ((await readCursor(ctx, producer)).applied >= head) return;
  throw conflict(
    'stream/behind',
    'Henüz işlenemeyen kayıtlar var. Muhasebe sayfasındaki defter denetimine bakıp tekrar deneyin.',
  );
}
