import { WriteConcern, type ClientSession, type Db, type Document } from 'mongodb';
import mongoose, { type Connection, type Model as MongooseModel } from 'mongoose';
import { withinPatience } from '../patience';
import type { Settings } from '../settings';
import { newId, type Model } from './model';
import { StalledTransactions } from './stalled-transactions';
import { Store, type Scope } from './store';

const PING_PATIENCE_MS = 2000;

export const databaseNameOf = (prefix: string, service: string): string => `${prefix}_${service}`;

/** One service's own database. */
export class Database {
  private readonly compiled = new Map<Model<unknown>, MongooseModel<Document>>();

  private constructor(
    private readonly connection: Connection,
    readonly stalled: StalledTransactions,
  ) {}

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

  /** The driver's handle, for migrations and the kit's own bookkeeping. */
  get raw(): Db {
    return this.connection.getClient().db(this.connection.name);
  }

  get models(): Model<unknown>[] {
    return [...this.compiled.keys()];
  }

  /** Creates collections and indexes ahead of use, since a transaction cannot. */
  async prepare(models: readonly Model<unknown>[]): Promise<void> {
    const listed = await this.raw.listCollections({}, { nameOnly: true }).toArray();
    // One at a time: each parallel command would open a connection, which costs more than the command.
    for (const model of new Set(models)) {
      const { collection, schema } = model;
      this.compiled.set(model, this.connection.model<Document>(collection, schema.clone()));
      const indexes = model.indexes.map(([key, options]) => ({ key, ...options }));
      // Creating indexes creates their collection too.
      if (indexes.length > 0) await this.raw.collection(collection).createIndexes(indexes);
      else if (!listed.some(({ name }) => name === collection)) await this.raw.createCollection(collection);
    }
  }

  store<T extends { _id: string }>(model: Model<T>, scope: Scope): Store<T> {
    const compiled = this.compiled.get(model);
    if (!compiled) throw new Error(`"${model.collection}" is not among the service's models`);
    return new Store(compiled, model.perCompany ? scope : { ...scope, companyId: null });
  }

  /** Runs `body` on one snapshot and commits durably. After a transient failure it runs again. */
  transaction<T>(body: (session: ClientSession) => Promise<T>): Promise<T> {
    const committing = this.connection.getClient().withSession((session) =>
      session.withTransaction(body, {
        readConcern: { level: 'snapshot' },
        writeConcern: new WriteConcern('majority'),
      }),
    );
    return this.stalled.clearWayFor(committing);
  }

  async answers(): Promise<boolean> {
    return (await withinPatience(this.raw.command({ ping: 1 }), PING_PATIENCE_MS)) !== null;
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
