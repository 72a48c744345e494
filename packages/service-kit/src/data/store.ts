import {
  type MongoServerError,
  type ClientSession,
  type Document,
  type Filter as DriverFilter,
  type UpdateFilter,
} from 'mongodb';
import type { Model as MongooseModel, PipelineStage } from 'mongoose';
import { notFound } from '../http/refusals';

export type Filter<T> = DriverFilter<T>;
export type Update<T> = UpdateFilter<T>;

export interface FindOptions {
  sort?: Record<string, 1 | -1>;
  limit?: number;
  /** Fields to leave out, such as a document's lines in a list. */
  omit?: readonly string[];
}

export interface Scope {
  /** Null for a global collection, or for a deliberate read across companies. */
  companyId: string | null;
  session?: ClientSession;
  onWrite?: () => void;
}

// These stages read or write another collection, where the company filter would not reach.
const UNSCOPED_STAGE = /"\$(lookup|graphLookup|unionWith|out|merge)":/;

export function isDuplicateKey(error: unknown): boolean {
  return (error as Partial<MongoServerError> | null)?.code === 11000;
}

/** Reads one collection. The company is added to every query here, so no caller can forget it. */
export class ReadStore<T extends { _id: string }> {
  constructor(
    protected readonly model: MongooseModel<Document>,
    protected readonly scope: Scope,
  ) {}

  async find(filter: Filter<T> = {}, { sort, limit, omit = [] }: FindOptions = {}): Promise<T[]> {
    const projection = Object.fromEntries(omit.map((name) => [name, 0]));
    const found = await this.model
      .find(this.scoped(filter), projection, { ...this.options, sort, limit })
      .lean();
    return found as unknown as T[];
  }

  /** Every match, in no order and a batch at a time, for more records than memory should hold. */
  async *each(filter: Filter<T> = {}, omit: readonly string[] = []): AsyncGenerator<T> {
    const projection = Object.fromEntries(omit.map((name) => [name, 0]));
    yield* this.model.collection.find<T>(this.scoped(filter), {
      ...this.options,
      projection,
      batchSize: 500,
    });
  }

  async findOne(filter: Filter<T>, options: FindOptions = {}): Promise<T | null> {
    const [found] = await this.find(filter, { ...options, limit: 1 });
    return found ?? null;
  }

  findById(id: string): Promise<T | null> {
    return this.findOne({ _id: id } as Filter<T>);
  }

  /** Refuses with 404 when it is missing or another company's. `what` names it in Turkish: "Cari". */
  async get(id: string, what: string): Promise<T> {
    const found = await this.findById(id);
    if (!found) throw notFound(what);
    return found;
  }

  async mapByIds(ids: Iterable<string>): Promise<Map<string, T>> {
    const found = await this.find({ _id: { $in: [...new Set(ids)] } } as Filter<T>);
    return new Map(found.map((record) => [record._id, record]));
  }

  count(filter: Filter<T> = {}): Promise<number> {
    return this.model.countDocuments(this.scoped(filter), this.options).exec();
  }

  async aggregate<Row>(pipeline: Document[]): Promise<Row[]> {
    const text = JSON.stringify(pipeline, (_, value: unknown) => (typeof value === 'bigint' ? 0 : value));
    if (UNSCOPED_STAGE.test(text)) throw new Error('An aggregation may not reach into another collection');
    return this.model.aggregate<Row>(
      [{ $match: this.scoped({}) }, ...pipeline] as PipelineStage[],
      this.options,
    );
  }

  /** Totals of scaled fields over a filter, given as `{name: 'dotted.path'}`. */
  async sum<K extends string>(filter: Filter<T>, paths: Record<K, string>): Promise<Record<K, bigint>> {
    const fields = Object.entries<string>(paths);
    const [row] = await this.aggregate<Record<string, bigint | number>>([
      { $match: filter },
      {
        $group: {
          _id: null,
          ...Object.fromEntries(fields.map(([name, path]) => [name, { $sum: `$${path}` }])),
        },
      },
    ]);
    return Object.fromEntries(fields.map(([name]) => [name, BigInt(row?.[name] ?? 0)])) as Record<K, bigint>;
  }

  protected get options(): { session?: ClientSession } {
    return this.scope.session ? { session: this.scope.session } : {};
  }

  protected scoped(value: object): Document {
    const { companyId } = this.scope;
    return companyId === null ? value : { ...value, companyId };
  }
}

/** Reads and writes one collection inside a transaction. */
export class Store<T extends { _id: string }> extends ReadStore<T> {
  async insert(...records: T[]): Promise<void> {
    if (records.length === 0) return;
    this.scope.onWrite?.();
    await this.model.insertMany(
      records.map((record) => this.scoped(record)),
      this.options,
    );
  }

  /** False when a record has its id already. Unlike a refused insert, that leaves the transaction usable. */
  async insertIfMissing({ _id, ...fields }: T): Promise<boolean> {
    this.scope.onWrite?.();
    const options = { ...this.options, upsert: true };
    return (
      (await this.model.updateOne(this.scoped({ _id }), { $setOnInsert: fields }, options)).upsertedCount > 0
    );
  }

  /** Writes the whole record, whether or not it exists yet. */
  async save(record: T): Promise<void> {
    this.scope.onWrite?.();
    await this.model.replaceOne(this.scoped({ _id: record._id }), this.scoped(record), {
      ...this.options,
      upsert: true,
    });
  }

  /** Like `save`, for thousands; of two with one id the later counts. It trusts their type and skips mongoose's casting. */
  async saveAll(records: readonly T[]): Promise<void> {
    if (records.length === 0) return;
    this.scope.onWrite?.();
    const { collection } = this.model;
    const options = { ...this.options, ignoreUndefined: true };
    const latest = new Map(records.map((record) => [record._id, this.scoped(record)]));
    // Two commands in all, where an upsert is one statement for each record.
    await collection.deleteMany(this.scoped({ _id: { $in: [...latest.keys()] } }), options);
    await collection.insertMany([...latest.values()], options);
  }

  /** Changes every match, and says how many there were. */
  async update(filter: Filter<T>, update: Update<T>): Promise<number> {
    this.scope.onWrite?.();
    const result = await this.model.updateMany(this.scoped(filter), update, this.options);
    return result.matchedCount;
  }

  /** Changes one record per entry, in one round trip. With `upsert`, set `_id` through `$setOnInsert`. */
  async updateEach(changes: { filter: Filter<T>; update: Update<T>; upsert?: boolean }[]): Promise<void> {
    if (changes.length === 0) return;
    this.scope.onWrite?.();
    const operations = changes.map(({ filter, update, upsert }) => ({
      updateOne: { filter: this.scoped(filter), update: update, upsert },
    }));
    await this.model.bulkWrite(operations, this.options);
  }

  async delete(filter: Filter<T>): Promise<number> {
    this.scope.onWrite?.();
    const result = await this.model.deleteMany(this.scoped(filter), this.options);
    return result.deletedCount;
  }
}
