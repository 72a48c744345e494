import { CompanySaved, PartySaved, type EventType } from '@ta/contracts';
import type { Context, Reader } from '../context';
import { defineModel, field, type Index, type Model } from '../data/model';
import { onRun, type Subscription } from './subscription';

/** A read-only copy of another service's records, kept current by its "saved" event. */
export interface Copy<Data> {
  readonly model: Model<{ _id: string; data: Data }>;
  readonly subscription: Subscription;
  /** The records as they are here now; for use inside a transaction. */
  read(reader: Reader, ids: readonly string[]): Promise<Map<string, Data>>;
  /** Catches up with the owner if any is missing, so a record made a moment ago is found. */
  find(ctx: Context, ids: readonly string[]): Promise<Map<string, Data>>;
  findOne(ctx: Context, id: string): Promise<Data | undefined>;
}

export function defineCopy<Data extends { id: string }>(
  collection: string,
  saved: EventType<Data>,
  indexes: Index[] = [],
): Copy<Data> {
  const model = defineModel(collection, { data: field.json<Data>() }, indexes) as Copy<Data>['model'];

  async function read(reader: Reader, ids: readonly string[]): Promise<Map<string, Data>> {
    const records = await reader.db(model).mapByIds(ids);
    return new Map([...records].map(([id, record]) => [id, record.data]));
  }

  async function find(ctx: Context, ids: readonly string[]): Promise<Map<string, Data>> {
    const found = await read(ctx, ids);
    if (ids.every((id) => found.has(id))) return found;
    await ctx.catchUp(saved.producer);
    return read(ctx, ids);
  }

  return {
    model,
    subscription: onRun(saved, (tx, run) =>
      tx.db(model).saveAll(run.map((data) => ({ _id: data.id, data }))),
    ),
    read,
    find,
    findOne: async (ctx, id) => (await find(ctx, [id])).get(id),
  };
}

export const PartyCopies = defineCopy('partyCopies', PartySaved, [[{ 'data.taxNumber': 1 }]]);
export const CompanyCopies = defineCopy('companyCopies', CompanySaved);
