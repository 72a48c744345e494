import { WriteConcern, type ClientSession, type Db, type Document } from 'mongodb';
import mongoose, { type Connection, type Model as MongooseModel } from 'mongoose';
import type { Settings } from '../settings';
import type { Model } from './model';
import { Store, type Scope } from './store';

/** One service's own database. */
export class Database {
  private readonly compiled = new Map<Model<unknown>, MongooseModel<Document>>();

  private constructor(private readonly connection: Connection) {}

  static async connect(service: string, settings: Settings): Promise<Database> {
    const connection = mongoose.createConnection(settings.TA_MONGODB_URI, {
      dbName: `${settings.TA_DATABASE_PREFIX}_${service}`,
      appName: `ticari-asistan-${service}`,
      useBigInt64: true,
      writeConcern: { w: 'majority' },
      serverSelectionTimeoutMS: 15_000,
    });
    return new Database(await connection.asPromise());
  }

  /** The driver's handle, for migrations and the kit's own bookkeeping. */
  get raw(): Db {
    return this.connection.getClient().db(this.connection.name);
  }

  /** Creates collections and indexes ahead of use, since a transaction cannot. */
  async prepare(models: readonly Model<unknown>[]): Promise<void> {
    await Promise.all(
      [...new Set(models)].map(async (model) => {
        const compiled = this.connection.model<Document>(model.collection, model.schema.clone());
        this.compiled.set(model, compiled);
        await compiled.createCollection();
        await compiled.createIndexes();
      }),
    );
  }

  store<T extends { _id: string }>(model: Model<T>, scope: Scope): Store<T> {
    const compiled = this.compiled.get(model);
    if (!compiled) throw new Error(`"${model.collection}" is not among the service's models`);
    return new Store(compiled, model.perCompany ? scope : { ...scope, companyId: null });
  }

  /** Runs `body` on one snapshot and commits durably. After a transient failure it runs again. */
  transaction<T>(body: (session: ClientSession) => Promise<T>): Promise<T> {
    return this.connection.getClient().withSession((session) =>
      session.withTransaction(body, {
        readConcern: { level: 'snapshot' },
        writeConcern: new WriteConcern('majority'),
      }),
    );
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
