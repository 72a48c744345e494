import { randomUUID } from 'node:crypto';
import { createSuperAdmin } from '@ta/identity';
import { startEmbedded, type Embedded } from '@ta/server';
import { Client, registerCompany } from './client';
import { newDataFolder } from './data-folder';
import { RAISED_LIMITS } from './limits';
import { Mailbox } from './mailbox';

/** Runs the whole product, embedded, for the tests of one file. Each test registers its own company. */
export function usePlatform(settings = {}) {
  let embedded: Embedded;
  let frozenAt = null;
  const dataFolder = newDataFolder();

  beforeAll(async () => {
    const environment = {
      ...RAISED_LIMITS,
      TA_DATA_DIR: dataFolder,
      TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI,
      // Files that run in one worker reuse its databases, which saves creating the indexes again.
      TA_DATABASE_PREFIX: `test${process.env.JEST_WORKER_ID}`,
      TA_PORT: '0',
      TA_TCMB_URL: 'off',
      TA_LOG_LEVEL: process.env.TA_LOG_LEVEL ?? 'error',
      ...settings,
    };
    embedded = await startEmbedded(environment, () => frozenAt ?? new Date());
    embedded.gateway.markReady();
  });
  afterEach(() => (frozenAt = null));
  afterAll(async () => {
    // Otherwise every later file would start by checking the streams of all these companies again.
    for (const service of embedded?.services.keys() ?? []) {
      await platform.collection(service, 'guards').updateMany({}, { $set: { announcedAt: null } });
    }
    await embedded?.stop();
  });

  const platform = {
    get url() {
      return embedded.gateway.url;
    },
    mailbox: new Mailbox(() => dataFolder),
    visitor: () => new Client(platform.url),
    register: (extra = {}) => registerCompany(platform.url, extra),

    /** A new super admin, signed in and past the forced password change. */
    async superAdmin() {
      const email = `${randomUUID()}@example.com`;
      const password = await createSuperAdmin(
        embedded.services.get('identity').runtime.platformContext(),
        email,
      );
      await platform
        .collection('identity', 'users')
        .updateOne({ email }, { $set: { mustChangePassword: false } });
      const client = platform.visitor();
      client.me = await client.post('/api/identity/login', { email, password });
      return client;
    },

    /** The owner of a new company, holding only these permissions. */
    async registerWith(permissions) {
      const client = await platform.register();
      await platform.setPermissions(client, permissions);
      return client;
    },
    setPermissions: (client, permissions) =>
      platform
        .collection('identity', 'roles')
        .updateOne({ _id: `${client.me.companyId}_${client.me.role}` }, { $set: { permissions } }),

    /** Stops every service's clock until the test ends. */
    setClock: (timestamp) => (frozenAt = new Date(timestamp)),

    /** A service's stored data, to look behind the API or to corrupt it. */
    collection: (service, name) =>
      embedded.services.get(service).runtime.database.raw.collection<{ _id: string }>(name),

    /** A context inside a service, for calling internal routes as that service would. */
    contextOf: (service, client) =>
      embedded.services.get(service).runtime.platformContext().forCompany(client.me.companyId),

    /** Takes hold for a service when it next starts. */
    changeSettings: (changes) => Object.assign(embedded.environment, changes),

    async whileDown(service, action) {
      await embedded.services.get(service).stop();
      try {
        return await action();
      } finally {
        await embedded.start(service);
      }
    },
  };
  return platform;
}
