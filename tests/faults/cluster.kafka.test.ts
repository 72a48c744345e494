/** @jest-environment ./tests/support/native/environment.cjs */
import { MongoClient } from 'mongodb';
import { PASSWORD, registerCompany, sale } from '../support/client';
import { travelSaleJourney } from '../journeys/sale-journey';
import { runNode } from '../support/processes';
import { auditFigures, auditRecords } from './audit';
import { BusinessDay } from './business-day';
import { Chance } from './chance';
import { Cluster } from './cluster';
import { inTheEnd, PATIENCE_MS } from './patience';
import { longSchedule, playRound, shortSchedule } from './schedule';
import { openScreen } from './screen';

const { createLogger, KafkaSettings, KafkaTransport, readSettings } = requireNatively('@ta/service-kit');

/** `npm run test:faults` sets the count. */
const FAULTS = Number(process.env.TA_TEST_FAULTS ?? 0);
const AT_ONCE = Number(process.env.TA_TEST_FAULTS_AT_ONCE ?? 0);
const SEED = process.env.TA_TEST_SEED ?? '1';
const TWINNED = ['gateway', 'sales', 'products', ...(FAULTS ? ['identity', 'accounting', 'bi', 'mail'] : [])];

jest.setTimeout(3 * PATIENCE_MS + FAULTS * 60_000);
const report = (line) => FAULTS && process.stdout.write(`${line}\n`);

const cluster = new Cluster();
const day = new BusinessDay(cluster, SEED);
let gateways;

beforeAll(async () => {
  await cluster.start(Object.fromEntries(TWINNED.map((name) => [name, 2])), SEED);
  gateways = cluster.urlsOf('gateway');
});
afterAll(async () => {
  day.ended.abort();
  const keepFiles = process.env.TA_TEST_KEEP === 'true';
  await cluster.destroy({ keepFiles });
  if (keepFiles) report(`The logs and data are in ${cluster.folder}`);
});

/** Nothing but Kafka tells a gateway of news, so this follows a sale through three topics to both of them. */
async function expectLiveUpdates(owner, sell) {
  const screens = await Promise.all(gateways.map((url) => openScreen(url, owner)));
  const news = ['sales', 'products', 'accounting'].map(
    (name) => new RegExp(`^data: .*"${name}".*\\]\\}$`, 'm'),
  );
  // A gateway that is still joining its group hears only what comes after.
  await inTheEnd(async () => {
    const missing = screens.flatMap(({ heard }) => news.filter((pattern) => !pattern.test(heard)));
    if (missing.length > 0) await sell();
    expect(missing).toEqual([]);
  });
  for (const screen of screens) screen.close();
}

async function expectEveryConsumerToHearKafka() {
  await inTheEnd(async () => {
    for (const part of cluster.parts)
      expect([part.plan.name, await cluster.readMetric(part, 'ta_kafka_connected')]).toMatchObject([
        part.plan.name,
        [{ value: 1 }],
      ]);
  });
}

describe('with every service in its own process', () => {
  let journey;

  test('a sale reaches stock and the books', async () => {
    expect((await fetch(`${gateways[0]}/api/health`)).status).toBe(200);
    journey = await travelSaleJourney(() => registerCompany(gateways[0]));
  });

  test('one request id follows a sale through HTTP and events', async () => {
    const { owner, customer, soap, today } = journey;
    const { headers } = await owner.send(
      'POST',
      '/api/sales/invoices',
      sale(customer, today, [[soap, '1', '75']]),
    );
    await inTheEnd(() => {
      const steps = cluster
        .readLogs()
        .filter(({ requestId }) => requestId === headers.get('x-request-id'))
        .map(({ service, method, producer }) => `${service} ${method ?? `after ${producer}`}`);
      expect(steps).toEqual(
        expect.arrayContaining([
          'gateway POST',
          'sales POST',
          'products after sales',
          'accounting after products',
        ]),
      );
    });
  });

  test('consumers count what Kafka brings them, and the gateway shows no metrics', async () => {
    const [accounting] = cluster.replicasOf('accounting');
    await inTheEnd(async () => {
      const counts = await Promise.all(
        cluster.replicasOf('accounting').map((part) => cluster.readMetric(part, 'ta_kafka_messages_total')),
      );
      expect(JSON.stringify(counts)).toMatch(/products.*sales|sales.*products/);
    });
    expect((await fetch(`${accounting.plan.monitorUrl}/live`)).status).toBe(200);
    for (const path of ['/metrics', '/api/metrics', '/api/accounting/metrics', '/internal/metrics'])
      expect((await journey.owner.send('GET', path)).body).not.toEqual(expect.stringContaining('ta_kafka'));
  });

  test.each([
    ['a wrong password', { TA_KAFKA_PASSWORD: 'not-the-password' }, /Authentication failed/i],
    ['a certificate that it does not trust', { TA_KAFKA_CA_FILE: '' }, /self.signed/],
  ])('nothing is published with %s', async (_what, changes, message) => {
    const options = readSettings(KafkaSettings, { ...cluster.broker.settings, ...changes });
    const transport = new KafkaTransport(options, 'ta', createLogger('test', { TA_LOG_LEVEL: 'silent' }));
    await expect(transport.publish('sales', [])).rejects.toThrow(message);
    await transport.close();
  });

  test.each([
    ['an unknown name', 'kitchen', {}, /^Name what to run: gateway, identity/],
    ["no peer's address", 'sales', { TA_PRODUCTS_URL: '' }, /^Invalid setting: TA_PRODUCTS_URL/],
    ['a default secret', 'sales', { TA_SERVICE_SECRET: 'change-me-'.repeat(4) }, /^Production refuses/],
  ])('a process with %s says so in one line and fails', async (_what, name, changes, message) => {
    const environment = { ...cluster.replicasOf('sales')[0].plan.environment, ...changes };
    const { code, output } = await runNode(['infra/server/dist/service-main.js', name], environment).ended;
    expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  });
});

describe('after a business day full of faults', () => {
  beforeAll(async () => {
    await Promise.all([day.prepare(FAULTS ? 3 : 2), cluster.database.hastenElections()]);
    const chance = new Chance(SEED, 'faults');
    const schedule = FAULTS ? longSchedule(cluster, chance, FAULTS, AT_ONCE) : shortSchedule(cluster);
    cluster.percentOfRepliesLost = 5;
    await day.tradeDuring(async () => {
      for (const faults of schedule) report(JSON.stringify(await playRound(day, chance, faults)));
    });
    cluster.percentOfRepliesLost = 0;
    report(JSON.stringify({ seed: SEED, faults: FAULTS, repliesLost: cluster.repliesLost, ...day.tally }));
  });

  // First, since reading through the API would make the services catch up.
  test('every consumer catches up by itself, and no goods stay held', async () => {
    const mongo = await MongoClient.connect(cluster.database.uri);
    await inTheEnd(async () => {
      expect(await mongo.db('ta_products').collection('holds').countDocuments()).toBe(0);
      for (const part of cluster.parts) {
        const lags = await cluster.readMetric(part, 'ta_consumer_lag_events');
        expect(lags.filter(({ value }) => value !== 0)).toEqual([]);
        if (part.plan.service === 'accounting') expect(lags.length).toBeGreaterThan(2);
      }
    }).finally(() => mongo.close());
  });

  // These wait only for the last scheduled invoice, or for an election. A write that is lost or doubled stays so.
  test('every acknowledged write exists exactly once, and numbers have no gap', async () => {
    for (const shop of day.shops) await inTheEnd(() => auditRecords(shop));
  });

  test('stock, books, reports and the audit log equal the model, and reconciliation is clean', async () => {
    for (const shop of day.shops) await inTheEnd(() => auditFigures(shop, day.date));
  });

  test('Kafka carries news again, to the screens of both gateways', async () => {
    await expectEveryConsumerToHearKafka();
    await expectLiveUpdates(day.shops[0].owner, day.shops[0].sellAtTill);
  });

  test('no request failed unexpectedly, no stream was parked, and no secret was logged', () => {
    const lines = cluster.readLogs();
    expect(lines.filter(({ level }) => level >= 50).slice(0, 5)).toEqual([]);
    const { TA_SERVICE_SECRET, TA_KAFKA_PASSWORD } = cluster.parts[0].plan.environment;
    const cookies = day.shops.map(({ owner }) => owner.cookie.split('=')[1]);
    const text = JSON.stringify(lines);
    expect(
      [TA_SERVICE_SECRET, TA_KAFKA_PASSWORD, PASSWORD, ...cookies].filter((secret) => text.includes(secret)),
    ).toEqual([]);
  });
});

test('SIGTERM stops every process cleanly', async () => {
  await Promise.all(cluster.parts.map((part) => part.stop()));
  for (const { plan, child } of cluster.parts)
    expect([plan.name, await child.ended]).toEqual([plan.name, 'exit code 0']);
});
