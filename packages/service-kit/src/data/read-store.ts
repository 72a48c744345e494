import type { Document, Filter as DriverFilter } from 'mongodb';
import type { Model as MongooseModel, PipelineStage } from 'mongoose';
import { notFound } from '../http/refusals';
import { ALL_AT_ONCE, readOptionsOf, within, type Lookup, type Part, type ReadOptions } from './lookup';
import { filterOf, type Where } from './where';

export type Filter<T> = DriverFilter<T>;

export interface FindOptions {
  sort?: Record<string, 1 | -1>;
  limit?: number;
  /** Fields to leave out, such as a document's lines in a list. */
  omit?: readonly string[];
  /** The name of the index to go by, where MongoDB's own choice can be a poor one. */
  hint?: string;
}

// These stages read or write another collection, where the company filter would not reach.
const UNSCOPED_STAGE = /"\$(lookup|graphLookup|unionWith|out|merge)":/;

/** Reads one collection. The company is added to every query here, so no caller can forget it. */
export class ReadStore<T extends { _id: string }> {
  constructor(
    protected readonly part: Part,
    private readonly lookup: Lookup,
    /** Sends a transaction's waiting writes, so that a query sees them. */
    private readonly flush?: () => Promise<void>,
  ) {}

  async find(filter: Filter<T> = {}, { sort, limit, omit = [], hint }: FindOptions = {}): Promise<T[]> {
    await this.flush?.();
    const projection = Object.fromEntries(omit.map((name) => [name, 0]));
    const found = await this.model
      .find(this.scoped(filter), projection, {
        ...this.options,
        ...ALL_AT_ONCE,
        sort,
        limit,
        ...(hint && { hint }),
      })
      .lean();
    return found as unknown as T[];
  }

  /** Every match, in no order and a batch at a time, for more records than memory should hold. */
  async *each(filter: Filter<T> = {}, omit: readonly string[] = []): AsyncGenerator<T> {
    await this.flush?.();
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

  async findById(id: string): Promise<T | null> {
    const [found] = await this.lookup.byIds([id]);
    return (found as T | undefined) ?? null;
  }

  /** Every match, in no order, where there can be only a few. A commit reads them once. */
  async few(where: Where<T> = {}): Promise<T[]> {
    return (await this.lookup.few(where)) as T[];
  }

  async has(where: Where<T>): Promise<boolean> {
    return (await this.findOne(filterOf(where) as Filter<T>)) !== null;
  }

  /** Refuses with 404 when it is missing or another company's. `what` names it in Turkish: "Cari". */
  async get(id: string, what: string): Promise<T> {
    const found = await this.findById(id);
    if (!found) throw notFound(what);
    return found;
  }

  async mapByIds(ids: Iterable<string>): Promise<Map<string, T>> {
    const found = (await this.lookup.byIds([...new Set(ids)])) as T[];
    return new Map(found.map((record) => [record._id, record]));
  }

  async count(filter: Filter<T> = {}, { hint }: Pick<FindOptions, 'hint'> = {}): Promise<number> {
    await this.flush?.();
    return this.model.countDocuments(this.scoped(filter), { ...this.options, ...(hint && { hint }) }).exec();
  }

  /**
   * With `inMemory` a grouping is several times quicker, since MongoDB does not keep checking whether to spill to disk.
   * It fails past 100 MB, which a hundred thousand groups of a few sums stay under.
   */
  async aggregate<Row>(
    pipeline: Document[],
    { inMemory = false, hint }: { inMemory?: boolean; hint?: string } = {},
  ): Promise<Row[]> {
    const text = JSON.stringify(pipeline, (_, value: unknown) => (typeof value === 'bigint' ? 0 : value));
    if (UNSCOPED_STAGE.test(text)) throw new Error('An aggregation may not reach into another collection');
    await this.flush?.();
    return this.model.aggregate<Row>([{ $match: this.scoped({}) }, ...pipeline] as PipelineStage[], {
      ...this.options,
      ...ALL_AT_ONCE,
      ...(inMemory && { allowDiskUse: false }),
      ...(hint && { hint }),
    });
  }

  /** Totals of scaled fields over a filter, given as `{name: 'dotted.path'}`. */
  async sum<K extends string>(filter: Filter<T>, paths: Record<K, string>): Promise<Record<K, bigint>> {
    const fields = Object.entries<string>(paths);
    const [row] = await this.aggregate<Record<string, bigint | number>>(
      [
        { $match: filter },
        {
          $group: {
            _id: null,
            ...Object.fromEntries(fields.map(([name, path]) => [name, { $sum: `$${path}` }])),
          },
        },
      ],
      { inMemory: true },
    );
    return Object.fromEntries(fields.map(([name]) => [name, BigInt(row?.[name] ?? 0)])) as Record<K, bigint>;
  }

  protected get options(): ReadOptions {
    return readOptionsOf(this.part);
  }

  protected get model(): MongooseModel<Document> {
    return this.part.table.queries;
  }

  protected scoped(value: object): Document {
    return within(this.part, value);
  }
}
