import type { Document, MongoServerError, UpdateFilter } from 'mongodb';
import { giveWay } from '../right-of-way';
import type { Part } from './lookup';
import { ReadStore, type Filter } from './read-store';
import type { StagedTable } from './staged-table';
import type { Where } from './where';

export type Update<T> = UpdateFilter<T>;

/** Storing so many at once takes a core for long enough to hold up others. */
const MANY_RECORDS = 200;

export function isDuplicateKey(error: unknown): boolean {
  return (error as Partial<MongoServerError> | null)?.code === 11000;
}

function idOf(filter: Document): string | null {
  return typeof filter._id === 'string' && Object.keys(filter).length === 1 ? filter._id : null;
}

/**
 * Reads and writes one collection inside a transaction. Writes by id are sent with the commit, or before a
 * query that needs them, so a duplicate key is thrown by the write as a whole and not by the call that caused it.
 */
export class Store<T extends { _id: string }> extends ReadStore<T> {
  constructor(
    part: Part,
    private readonly staged: StagedTable,
    private readonly onWrite: () => void,
  ) {
    super(part, staged, () => staged.flush());
  }

  /** Says which records the commit will ask for, so that the first read by id fetches them all. */
  expect(ids: Iterable<string>): void {
    this.staged.expect(ids);
  }

  /** Costs no query after a `few` that covers it. */
  override async has(where: Where<T>): Promise<boolean> {
    return this.staged.isLoaded(where) ? (await this.few(where)).length > 0 : super.has(where);
  }

  insert(...records: T[]): Promise<void> {
    return this.stage(records, (record) => this.staged.insert(record));
  }

  /** False when a record has its id already. Unlike a refused insert, that leaves the transaction usable. */
  async insertIfMissing({ _id, ...fields }: T): Promise<boolean> {
    await this.writeDirectly();
    const options = { ...this.options, upsert: true };
    return (
      (await this.model.updateOne(this.scoped({ _id }), { $setOnInsert: fields }, options)).upsertedCount > 0
    );
  }

  /** Writes the whole record, whether or not it exists yet. */
  save(record: T): Promise<void> {
    return this.stage([record], () => this.staged.save(record));
  }

  /** Like `save`, for thousands; of two with one id the later counts. It trusts their type and checks no field. */
  async saveAll(records: readonly T[]): Promise<void> {
    if (records.length === 0) return;
    await this.writeDirectly();
    const { collection } = this.model;
    const options = { ...this.options, ignoreUndefined: true };
    const latest = new Map(records.map((record) => [record._id, this.scoped(record)]));
    // Two commands in all, where an upsert is one statement for each record.
    await collection.deleteMany(this.scoped({ _id: { $in: [...latest.keys()] } }), options);
    if (latest.size >= MANY_RECORDS) await giveWay(this.part.companyId);
    await collection.insertMany([...latest.values()], options);
  }

  /** Changes every match, and says how many there were. */
  async update(filter: Filter<T>, update: Update<T>): Promise<number> {
    await this.writeDirectly();
    const result = await this.model.updateMany(this.scoped(filter), update, this.options);
    return result.matchedCount;
  }

  /** Changes one record per entry, in one round trip at most. With `upsert`, set `_id` through `$setOnInsert`. */
  async updateEach(changes: { filter: Filter<T>; update: Update<T>; upsert?: boolean }[]): Promise<void> {
    const byId = changes.flatMap(({ filter, update, upsert = false }) => {
      const id = idOf(filter);
      return id === null ? [] : { id, update, upsert };
    });
    if (byId.length === changes.length)
      return this.stage(byId, ({ id, update, upsert }) => this.staged.update(id, update, upsert));

    await this.writeDirectly();
    const operations = changes.map(({ filter, update, upsert }) => ({
      updateOne: { filter: this.scoped(filter), update: update, upsert },
    }));
    await this.model.bulkWrite(operations, this.options);
  }

  deleteById(id: string): Promise<void> {
    return this.stage([id], () => this.staged.delete(id));
  }

  async delete(filter: Filter<T>): Promise<number> {
    await this.writeDirectly();
    const result = await this.model.deleteMany(this.scoped(filter), this.options);
    return result.deletedCount;
  }

  private stage<Item>(items: readonly Item[], write: (item: Item) => void): Promise<void> {
    if (items.length > 0) this.onWrite();
    for (const item of items) write(item);
    return Promise.resolve();
  }

  private writeDirectly(): Promise<void> {
    this.onWrite();
    return this.staged.flushAndForget();
  }
}
