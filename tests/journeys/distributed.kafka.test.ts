import { AUDIT_EVENT, SERVICE_NAMES } from '@ta/contracts';
import { createLogger, KafkaTransport } from '@ta/service-kit';
import { MongoClient } from 'mongodb';
import { registerCompany } from '../support/client';
import { newDataFolder } from '../support/data-folder';
import { eventually } from '../support/eventually';
import { KAFKA_TIMEOUT_MS, useKafka } from '../support/kafka';
import { RAISED_LIMITS } from '../support/limits';
import { freePorts, runNode } from '../support/processes';
import { newPrefix, SECRET } from '../support/toy-services';
import { travelSaleJourney } from './sale-journey';

const MAIN = 'infra/server/dist/service-main.js';
const WORKSPACES = ['domain', 'contracts', 'service-kit', 'services/gateway', 'infra/server'];

const kafka = useKafka();
const dataFolder = newDataFolder();
const prefix = newPrefix();
const parts = new Map();
let environment, url, mongo, stopObserving;

beforeAll(async () => {
  const services = SERVICE_NAMES.map((name) => `services/${name}`);
  expect(await runNode(['infra/cli.mjs', 'build', ...WORKSPACES, ...services]).ended).toMatchObject({
    code: 0,
  });

  const [port, ...ports] = await freePorts(SERVICE_NAMES.length + 1);
  url = `http://127.0.0.1:${port}`;
  environment = {
    ...RAISED_LIMITS,
    TA_DATA_DIR: dataFolder,
    TA_PORT: String(port),
    TA_DEMO: 'false',
    TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI,
    TA_DATABASE_PREFIX: prefix,
    TA_KAFKA_BROKERS: kafka.address,
    TA_SERVICE_SECRET: SECRET,
    // A day, so that no sweep after the first can stand in for Kafka.
    TA_SWEEP_INTERVAL_MS: '86400000',
    ...Object.fromEntries(
      SERVICE_NAMES.map((name, index) => [
        `TA_${name.toUpperCase()}_URL`,
        `http://127.0.0.1:${ports[index]}`,
      ]),
    ),
  };
  for (const name of ['gateway', ...SERVICE_NAMES]) parts.set(name, runNode([MAIN, name], environment));
  await Promise.all([...parts.values()].map((part) => part.prints(/is listening/)));
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
  mongo = await MongoClient.connect(environment.TA_MONGODB_URI);
}, KAFKA_TIMEOUT_MS);

afterAll(() =>
  Promise.all([
    mongo?.close(),
    stopObserving?.(),
    ...[...parts.values()].map((part) => part.stop('SIGKILL')),
  ]),
);

const stored = (service, collection) => mongo.db(`${prefix}_${service}`).collection(collection);

/** Reads every topic from its beginning, and keeps what it says of one company. */
function observeTopics(companyId) {
  const heard = [];
  const transport = new KafkaTransport(
    { brokers: [kafka.address], partitions: 6 },
    prefix,
    createLogger('observer', { TA_LOG_LEVEL: 'silent' }),
  );
  stopObserving = transport.subscribe({ group: 'observer', producers: SERVICE_NAMES }, (producer, news) => {
    if (news.companyId === companyId) heard.push({ producer, ...news });
  });
  return heard;
}

test(
  'with every service in its own process, a sale reaches stock and the books over Kafka',
  async () => {
    const { owner, customer, soap, today } = await travelSaleJourney(() => registerCompany(url));
    const { companyId } = owner.me;
    const heard = observeTopics(companyId);

    // Every service's topic tells of all that it has announced.
    await eventually(async () => {
      for (const name of SERVICE_NAMES) {
        const { head } = await stored(name, 'guards').findOne({ _id: companyId });
        expect([name, heard.findLast(({ producer }) => producer === name)?.head ?? 0]).toEqual([name, head]);
      }
    });

    // A read through the API would fetch from the feeds. With none, only Kafka can carry this sale on.
    const invoice = await owner.sell(customer, today, [[soap, '1', '75']]);
    await eventually(() => {
      const events = heard
        .flatMap((news) => news.events)
        .filter(({ type, data }) => type !== AUDIT_EVENT && JSON.stringify(data).includes(invoice.id));
      expect(
        events
          .map(({ producer, data }) => (producer === 'accounting' ? `${data.kind} entry` : producer))
          .sort(),
      ).toEqual(['cost entry', 'products', 'sale entry', 'sales']);
    });
  },
  KAFKA_TIMEOUT_MS,
);

test.each([
  ['an unknown name', 'kitchen', {}, /^Name what to run: gateway, identity/],
  ['no secret', 'sales', { TA_SERVICE_SECRET: '' }, /^Invalid setting: TA_SERVICE_SECRET/],
  [
    'a broker without a port',
    'sales',
    { TA_KAFKA_BROKERS: 'localhost' },
    /^Invalid setting: TA_KAFKA_BROKERS/,
  ],
  ["no peer's address", 'sales', { TA_PRODUCTS_URL: '' }, /^Invalid setting: TA_PRODUCTS_URL/],
])('a process with %s says so in one line and fails', async (_what, name, changes, message) => {
  const { code, output } = await runNode([MAIN, name], { ...environment, ...changes }).ended;
  expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});

test('SIGTERM stops every process cleanly', async () => {
  const endings = await Promise.all([...parts.values()].map((part) => part.stop()));
  expect(endings.filter(({ code }) => code !== 0)).toEqual([]);
});
