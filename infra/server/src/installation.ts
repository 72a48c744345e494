import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { checkDataIsUsable, databaseNameOf, DataError, latestVersion, type Settings } from '@ta/service-kit';
import { MongoClient, type Db } from 'mongodb';
import { SERVICES } from './services';

export type DatabaseSettings = Pick<Settings, 'TA_MONGODB_URI' | 'TA_DATABASE_PREFIX'>;

export const knownVersionOf = (service: ServiceName): number =>
  latestVersion(SERVICES[service].migrations ?? []);

/** Every service's database at once, as only the operator's tools see them. It connects on first use. */
export class Installation {
  readonly client: MongoClient;
  readonly prefix: string;

  constructor(settings: DatabaseSettings) {
    this.prefix = settings.TA_DATABASE_PREFIX;
    this.client = new MongoClient(settings.TA_MONGODB_URI, {
      appName: 'ticari-asistan-operator',
      readPreference: 'primary',
      writeConcern: { w: 'majority' },
      serverSelectionTimeoutMS: 15_000,
    });
  }

  static async use<T>(
    settings: DatabaseSettings,
    work: (installation: Installation) => Promise<T>,
  ): Promise<T> {
    const installation = new Installation(settings);
    try {
      return await work(installation);
    } finally {
      await installation.client.close();
    }
  }

  db(service: ServiceName): Db {
    return this.client.db(databaseNameOf(this.prefix, service));
  }

  async collectionsOf(service: ServiceName): Promise<string[]> {
    const listed = await this.db(service)
      .listCollections({ type: 'collection' }, { nameOnly: true })
      .toArray();
    return listed.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
  }

  /** Refuses newer or half-restored data in any service. Says whether the product has ever run here. */
  async checkIsUsable(): Promise<boolean> {
    let hasData = false;
    for (const service of SERVICE_NAMES) {
      const { version } = await checkDataIsUsable(this.db(service), knownVersionOf(service));
      hasData ||= version !== undefined;
    }
    return hasData;
  }

  /** A mistyped folder or prefix must not pass for a sound, empty installation. */
  async checkHasData(): Promise<void> {
    if (await this.checkIsUsable()) return;
    throw new DataError(
      `The databases ${databaseNameOf(this.prefix, '*')} hold no data; check TA_DATA_DIR, TA_MONGODB_URI and TA_DATABASE_PREFIX.`,
    );
  }
}
