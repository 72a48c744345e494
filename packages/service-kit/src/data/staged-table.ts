import type { ClientBulkWriteModel, ClientSession, Document } from 'mongodb';
import { sendWrites } from './bulk-write';
import { DirectLookup, within, type Lookup, type Part, type Stored } from './lookup';
import { applyUpdate, fieldsOf, isPlain, mergeUpdates } from './plain-updates';
import { storedCopy } from './stored-copy';
import { topOf } from './table';
import { covers, matches, type AnyWhere } from './where';

/**
 * One table as a commit sees it. Writes by id wait here, to be sent together, and records once read or written
 * are not read again. That is sound because the commit holds the company's guard and reads one snapshot.
 */
export class StagedTable implements Lookup {
  private writes: ClientBulkWriteModel[] = [];
  /** The latest waiting write of each record. */
  private readonly latest = new Map<string, ClientBulkWriteModel>();
  /** Records as they will be after the waiting writes; null where there is none. Never changed in place. */
  private readonly known = new Map<string, Stored | null>();
  /** Conditions whose every match is known. */
  private loaded: AnyWhere[] = [];
  private readonly expected = new Set<string>();
  private readonly direct: DirectLookup;
  private readonly namespace: string;

  constructor(private readonly part: Part & { session: ClientSession }) {
    this.direct = new DirectLookup(part);
    this.namespace = part.table.collection.namespace;
  }

  expect(ids: Iterable<string>): void {
    for (const id of ids) this.expected.add(id);
  }

  async byIds(ids: readonly string[]): Promise<Stored[]> {
    if (!this.isLoaded({}) && ids.some((id) => !this.known.has(id))) {
      const missing = [...new Set([...ids, ...this.expected])].filter((id) => !this.known.has(id));
      this.expected.clear();
      if (missing.some((id) => this.latest.has(id))) await this.flush();
      const found = await this.direct.byIds(missing);
      for (const id of missing) this.known.set(id, null);
      for (const record of found) this.known.set(record._id, record);
    }
    return storedCopy(ids.flatMap((id) => this.known.get(id) ?? []));
  }

  isLoaded(where: AnyWhere): boolean {
    return this.loaded.some((wide) => covers(wide, where));
  }

  async few(where: AnyWhere): Promise<Stored[]> {
    if (!this.isLoaded(where)) {
      await this.flush();
      for (const record of await this.direct.few(where)) this.known.set(record._id, record);
      this.loaded.push(where);
    }
    const all = [...this.known.values()];
    return storedCopy(all.filter((record): record is Stored => record !== null && matches(record, where)));
  }

  insert(record: object): void {
    const document = this.storable(record);
    this.known.set(document._id, document);
    this.queue(document._id, {
      namespace: this.namespace,
      name: 'insertOne',
      document: document as Document,
    });
  }

  save(record: object): void {
    const replacement = this.storable(record);
    const { _id } = replacement;
    this.known.set(_id, replacement);
    const earlier = this.latest.get(_id);
    if (this.part.table.uniqueFields.size === 0) {
      if (earlier?.name === 'replaceOne') return void (earlier.replacement = replacement);
      if (earlier?.name === 'insertOne') return void (earlier.document = replacement as Document);
    }
    const filter = within(this.part, { _id });
    this.queue(_id, { namespace: this.namespace, name: 'replaceOne', filter, replacement, upsert: true });
  }

  update(_id: string, given: Document, upsert: boolean): void {
    const { table } = this.part;
    const update = storedCopy(given);
    const fields = fieldsOf(update);
    table.checkFields(fields);

    const record = this.known.get(_id);
    if (record && isPlain(update)) this.known.set(_id, applyUpdate(record, update) as Stored);
    else {
      this.known.delete(_id);
      this.loaded = [];
    }

    const earlier = this.latest.get(_id);
    const keepsOrder = fields.some((path) => table.uniqueFields.has(topOf(path)));
    if (earlier?.name === 'updateOne' && earlier.upsert === upsert && !keepsOrder) {
      const merged = isPlain(earlier.update) && isPlain(update) && mergeUpdates(earlier.update, update);
      if (merged) {
        earlier.update = storedCopy<Document>(merged);
        return;
      }
    }
    const filter = within(this.part, { _id });
    this.queue(_id, {
      namespace: this.namespace,
      name: 'updateOne',
      filter,
      update: update as Document,
      upsert,
    });
  }

  delete(_id: string): void {
    this.known.set(_id, null);
    this.queue(_id, { namespace: this.namespace, name: 'deleteOne', filter: within(this.part, { _id }) });
  }

  /** Hands over the waiting writes, in order. */
  takeWrites(): ClientBulkWriteModel[] {
    const { writes } = this;
    this.writes = [];
    this.latest.clear();
    return writes;
  }

  /** Before a query that only the database can answer. */
  flush(): Promise<void> {
    return sendWrites(this.part.table.collection.db.client, this.part.session, this.takeWrites());
  }

  /** Before a write whose effect only the database knows. */
  flushAndForget(): Promise<void> {
    this.known.clear();
    this.loaded = [];
    return this.flush();
  }

  private storable(record: object): Stored {
    const stored = storedCopy(record) as Stored;
    this.part.table.checkFields(Object.keys(stored));
    if (this.part.companyId !== null) stored.companyId = this.part.companyId;
    return stored;
  }

  private queue(id: string, write: ClientBulkWriteModel): void {
    this.writes.push(write);
    this.latest.set(id, write);
  }
}
