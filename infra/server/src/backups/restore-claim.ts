import { randomUUID } from 'node:crypto';
import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { DataError, META, type RestoreMark } from '@ta/service-kit';
import type { ClientSession, Collection } from 'mongodb';
import type { Installation } from '../installation';

const LEASE_MS = 15_000;

type Mark = RestoreMark & { aliveAt: Date };

/**
 * One restore's hold on the databases. Each carries its mark from before the first record until after the last,
 * and no service starts on a marked one, so even a restore that is killed never passes for data.
 */
export class RestoreClaim {
  private readonly epoch = randomUUID();
  private heartbeat: NodeJS.Timeout | undefined;

  private constructor(private readonly installation: Installation) {}

  /** Takes databases that are empty, or that hold only what an interrupted restore left. */
  static async take(installation: Installation): Promise<RestoreClaim> {
    const claim = new RestoreClaim(installation);
    for (const service of SERVICE_NAMES) await claim.checkIsFree(service);
    await claim.clear();
    for (const service of SERVICE_NAMES) await installation.db(service).createCollection(META);
    const mark: Mark = { _id: 'restore', epoch: claim.epoch, isFinished: false, aliveAt: new Date() };
    await claim.inEvery((meta, session) => meta.insertOne(mark, { session }));
    claim.heartbeat = setInterval(() => void claim.renew().catch(() => undefined), LEASE_MS / 5).unref();
    return claim;
  }

  /** Makes the data usable, in every database at once. */
  async finish(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.inEvery(async (meta, session) => {
      const { matchedCount } = await meta.updateOne(
        { epoch: this.epoch },
        { $set: { isFinished: true } },
        { session },
      );
      if (matchedCount === 0) throw new DataError('Another restore has taken these databases over.');
    });
  }

  /** Leaves the databases empty, unless they are no longer this restore's to clear. */
  async abandon(): Promise<void> {
    clearInterval(this.heartbeat);
    if (await this.metaOf('identity').findOne({ epoch: this.epoch, isFinished: false })) await this.clear();
  }

  private metaOf(service: ServiceName): Collection<Mark> {
    return this.installation.db(service).collection<Mark>(META);
  }

  private async renew(): Promise<void> {
    await this.metaOf('identity').updateOne({ epoch: this.epoch }, { $set: { aliveAt: new Date() } });
  }

  private inEvery(
    write: (meta: Collection<Mark>, session: ClientSession) => Promise<unknown>,
  ): Promise<void> {
    return this.installation.client.withSession((session) =>
      session.withTransaction(async () => {
        for (const service of SERVICE_NAMES) await write(this.metaOf(service), session);
      }),
    );
  }

  private async checkIsFree(service: ServiceName): Promise<void> {
    const unfinished = await this.metaOf(service).findOne({ _id: 'restore', isFinished: false });
    if (unfinished) {
      if (Date.now() - unfinished.aliveAt.getTime() > LEASE_MS) return;
      throw new DataError(
        `Another restore is writing to these databases; if it was killed, try again in ${LEASE_MS / 1000} seconds.`,
      );
    }
    const db = this.installation.db(service);
    for (const name of await this.installation.collectionsOf(service)) {
      if (!(await db.collection(name).findOne({}, { projection: { _id: 1 } }))) continue;
      throw new DataError(
        `The database ${db.databaseName} already holds data, and a restore never overwrites; set TA_DATA_DIR to an empty folder, or with TA_MONGODB_URI choose an unused TA_DATABASE_PREFIX.`,
      );
    }
  }

  /** The marks go last, so that this too can be interrupted. */
  private async clear(): Promise<void> {
    for (const service of SERVICE_NAMES) {
      for (const name of await this.installation.collectionsOf(service)) {
        if (name !== META) await this.installation.db(service).dropCollection(name);
      }
    }
    for (const service of SERVICE_NAMES) await this.metaOf(service).drop();
  }
}
