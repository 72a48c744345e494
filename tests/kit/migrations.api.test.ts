import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { newPrefix, producer, useToyServices } from '../support/toy-services';

const services = useToyServices();
let client, prefix, db;
beforeAll(async () => (client = await MongoClient.connect(process.env.TA_TEST_MONGODB_URI)));
afterAll(() => client.close());
beforeEach(() => {
  prefix = newPrefix();
  db = client.db(`${prefix}_sales`);
});

/** Starts and stops a release that has these migrations. */
async function runRelease(migrations, changes = {}) {
  const service = await services.start(
    { ...producer, migrations, ...changes },
    { settings: { TA_DATABASE_PREFIX: prefix } },
  );
  await service.stop();
}

const step = (version, before = async () => {}) => ({
  version,
  async up(database) {
    await before();
    await database.collection('steps').updateOne({}, { $push: { ran: version } }, { upsert: true });
  },
});
const stepsRun = async () => (await db.collection('steps').findOne())?.ran ?? [];
const schema = () => db.collection('meta').findOne({ _id: 'schema' });

test('a new database starts at the latest version, with nothing to migrate', async () => {
  await runRelease([step(2), step(3)]);
  expect([await stepsRun(), (await schema()).version]).toEqual([[], 3]);
});

test('older data goes through each later migration once, in order', async () => {
  await runRelease([step(2)]);
  await runRelease([step(2), step(3), step(4)]);
  await runRelease([step(2), step(3), step(4)]);
  expect([await stepsRun(), (await schema()).version]).toEqual([[3, 4], 4]);
});

test('a failed migration stops the start, and the next start resumes at it', async () => {
  await runRelease([]);
  const failing = step(3, () => Promise.reject(new Error('Disk full')));
  await expect(runRelease([step(2), failing, step(4)])).rejects.toThrow('Disk full');
  expect(await schema()).toMatchObject({ version: 2, lease: null });

  await runRelease([step(2), step(3), step(4)]);
  expect(await stepsRun()).toEqual([2, 3, 4]);
});

test('the lease of a replica that died while migrating runs out', async () => {
  await runRelease([]);
  const lease = { owner: 'dead', until: new Date(Date.now() + 500) };
  await db.collection('meta').updateOne({ _id: 'schema' }, { $set: { lease } });
  let ranAt;
  await runRelease([step(2, async () => void (ranAt = Date.now()))]);
  expect(ranAt).toBeGreaterThanOrEqual(lease.until.getTime());
});

test('replicas that start together run each migration once between them', async () => {
  await runRelease([]);
  const migrations = [step(2, () => sleep(300)), step(3)];
  await Promise.all([runRelease(migrations), runRelease(migrations)]);
  expect(await stepsRun()).toEqual([2, 3]);
});

test('data of a newer release is refused untouched', async () => {
  await runRelease([step(2), step(3)], { models: [] });
  const fingerprint = async () => (await db.command({ dbHash: 1 })).collections;
  const before = await fingerprint();
  await expect(runRelease([step(2)])).rejects.toThrow('schema version 3, but this release knows only 2');
  expect(await fingerprint()).toEqual(before);
});

test('a release whose migrations skip a number does not start', async () => {
  await expect(runRelease([step(2), step(4)])).rejects.toThrow('numbered 2, 3, 4');
});
