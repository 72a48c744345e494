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

/** False when the cursor is parked or not at `from`, as when another replica has moved it. */
export async function moveCursor(
  { companyId, db }: Pick<Transaction, 'companyId' | 'db'>,
  { producer, from, to }: { producer: ServiceName; from: number; to: number },
): Promise<boolean> {
  const _id = `${companyId}:${producer}`;
  if (from === 0 && (await db(Cursors).insertIfMissing({ _id, producer, applied: to, parked: null })))
    return true;
  return (await db(Cursors).update({ _id, applied: from, parked: null }, { $set: { applied: to } })) > 0;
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
