import './driver-bigint-fix';
import { WriteConcern, type ClientSession, type Db, type Document } from 'mongodb';
import mongoose, { type Connection } from 'mongoose';
import { withinPatience } from '../patience';
import type { Settings } from '../settings';
import { DirectLookup } from './lookup';
import { newId } from './ids';
import { type Model } from './model';
import { ReadStore } from './read-store';
import { SharedReads } from './shared-reads';
import { Staging } from './staging';
import { StalledTransactions } from './stalled-transactions';
import { Store } from './store';
import { Table } from './table';

const PING_PATIENCE_MS = 2000;

export const databaseNameOf = (prefix: string, service: string): string => `${prefix}_${service}`;

/** One service's own database. */
export class Database {
  /** The driver's handle, for migrations and the kit's own bookkeeping. */
  readonly raw: Db;
  private readonly tables = new Map<Model<unknown>, Table>();
  private readonly sharedReads = new SharedReads();

  private constructor(
    private readonly connection: Connection,
    readonly stalled: StalledTransactions,
  ) {
    this.raw = connection.getClient().db(connection.name);
  }

  static async connect(service: string, settings: Settings): Promise<Database> {
    const dbName = databaseNameOf(settings.TA_DATABASE_PREFIX, service);
    const family = `ticari-asistan/${dbName}/`;
    const appName = family + newId();
    const connection = mongoose.createConnection(settings.TA_MONGODB_URI, {
      dbName,
      appName,
      useBigInt64: true,
      writeConcern: { w: 'majority' },
      // Or a feed could hand out an event, and a repeat get a reply, that an election then rolls back.
      readConcern: { level: 'majority' },
      serverSelectionTimeoutMS: 15_000,
    });
    await connection.asPromise();
    return new Database(connection, new StalledTransactions(connection.getClient(), family, appName));
  }

  get models(): Model<unknown>[] {
    return [...this.tables.keys()];
  }

  /** Creates collections and indexes ahead of use, since a transaction cannot. */
  async prepare(models: readonly Model<unknown>[]): Promise<void> {
    const listed = await this.raw.listCollections({}, { nameOnly: true }).toArray();
    // One at a time: each parallel command would open a connection, which costs more than the command.
    for (const model of new Set(models)) {
      const { collection, schema } = model;
      const queries = this.connection.model<Document>(collection, schema.clone());
      this.tables.set(model, new Table(model, queries, this.raw.collection(collection)));
      const indexes = model.indexes.map(([key, options]) => ({ key, ...options }));
      // Creating indexes creates their collection too.
      if (indexes.length > 0) await this.raw.collection(collection).createIndexes(indexes);
      else if (!listed.some(({ name }) => name === collection)) await this.raw.createCollection(collection);
    }
  }

  /** With a null company it reads across companies; with a staging, what that commit has written too. */
  reader<T extends { _id: string }>(
    model: Model<T>,
    companyId: string | null,
    inside?: ClientSession | Staging,
  ): ReadStore<T> {
    const session = inside instanceof Staging ? inside.session : inside;
    const part = { table: this.tableOf(model), companyId: model.perCompany ? companyId : null, session };
    if (!inside) return new ReadStore(part, this.sharedReads.of(part));
    const flush = inside instanceof Staging ? (): Promise<void> => inside.flush() : undefined;
    return new ReadStore(part, new DirectLookup(part, flush), flush);
  }

  store<T extends { _id: string }>(
    model: Model<T>,
    companyId: string,
    staging: Staging,
    onWrite: () => void = () => undefined,
  ): Store<T> {
    const { session } = staging;
    const part = { table: this.tableOf(model), companyId: model.perCompany ? companyId : null, session };
    return new Store(part, staging.of(part.table, part.companyId), onWrite);
  }

  /**
   * Runs `body` on one snapshot and commits durably; after a transient failure it runs again. Its writes
   * by id wait, and go to the database together when it is done.
   */
  stagedTransaction<T>(body: (staging: Staging) => Promise<T>): Promise<T> {
    const client = this.connection.getClient();
    async function staged(session: ClientSession): Promise<T> {
      const staging = new Staging(client, session);
      const result = await body(staging);
      await staging.flush();
      return result;
    }
    const committing = client.withSession((session) =>
      session.withTransaction(staged, {
        readConcern: { level: 'snapshot' },
        writeConcern: new WriteConcern('majority'),
      }),
    );
    return this.stalled.clearWayFor(committing);
  }

  /** Reads what a majority holds, for up to five minutes. A transaction would last only one, and cost a write to disk. */
  snapshot<T>(read: (session: ClientSession) => Promise<T>): Promise<T> {
    return this.connection.getClient().withSession({ snapshot: true }, read);
  }

  async answers(): Promise<boolean> {
    return (await withinPatience(this.raw.command({ ping: 1 }), PING_PATIENCE_MS)) !== null;
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  private tableOf(model: Model<unknown>): Table {
    const table = this.tables.get(model);
    if (!table) throw new Error(`"${model.collection}" is not among the service's models`);
    return table;
  }
}
