import type { ClientSession, Document } from 'mongodb';
import type { Table } from './table';
import { filterOf, type AnyWhere } from './where';

export type Stored = Document & { _id: string };

/** The simple reads of one company's part of a table. What it returns is the caller's to change. */
export interface Lookup {
  byIds(ids: readonly string[]): Promise<Stored[]>;
  few(where: AnyWhere): Promise<Stored[]>;
}

export interface Part {
  table: Table;
  /** Null for a global collection, or for a deliberate read across companies. */
  companyId: string | null;
  session?: ClientSession;
}

export function within({ companyId }: Pick<Part, 'companyId'>, value: object): Document {
  return companyId === null ? value : { ...value, companyId };
}

export interface ReadOptions {
  session?: ClientSession;
  readConcern?: { level: 'snapshot' };
}

/** The connection's own read concern would silently win over a snapshot session's, so each read names it. */
export function readOptionsOf({ session }: Part): ReadOptions {
  if (!session) return {};
  return session.snapshotEnabled ? { session, readConcern: { level: 'snapshot' } } : { session };
}

/** Left alone, MongoDB's first reply holds 101 records, and the rest cost another round trip. */
export const ALL_AT_ONCE = { batchSize: 1_000_000 };

/** Asks the database every time. */
export class DirectLookup implements Lookup {
  constructor(
    private readonly part: Part,
    private readonly flush?: () => Promise<void>,
  ) {}

  async byIds(ids: readonly string[]): Promise<Stored[]> {
    if (ids.length === 0) return [];
    await this.flush?.();
    const { table, companyId } = this.part;
    // MongoDB plans no query for an id alone, which halves its cost; so the company is checked here.
    const filter = { _id: ids.length === 1 && typeof ids[0] === 'string' ? ids[0] : { $in: [...ids] } };
    const options = { ...readOptionsOf(this.part), ...ALL_AT_ONCE };
    const found = await table.collection.find(filter, options).toArray();
    return companyId === null ? found : found.filter((record) => record.companyId === companyId);
  }

  async few(where: AnyWhere): Promise<Stored[]> {
    await this.flush?.();
    const { part } = this;
    const options = { ...readOptionsOf(part), ...ALL_AT_ONCE };
    return part.table.collection.find(within(part, filterOf(where)), options).toArray();
  }
}
