import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { SERVICE_NAMES } from '@ta/contracts';
import {
  Installation,
  readBackupSettings,
  readSnapshot,
  startBackups,
  startEmbedded,
  takeDueBackup,
  writeArchive,
} from '@ta/server';
import { backUp, check, inspectBackup, restore } from '@ta/server/operator';
import { BSON, Long, MongoClient } from 'mongodb';
import { travelSaleJourney } from '../journeys/sale-journey';
import { Client } from '../support/client';
import { newDataFolder } from '../support/data-folder';
import { eventually } from '../support/eventually';
import { usePlatform } from '../support/platform';
import { runNode } from '../support/processes';
import { newPrefix } from '../support/toy-services';

// A restore builds every index of every service.
jest.setTimeout(300_000);

let mongo, usualSeconds;
const keepSnapshotsFor = async (seconds) =>
  (await mongo.db('admin').command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: seconds })).was;

// The test database keeps a snapshot for a minute only, and these tests trade while one is open.
beforeAll(async () => {
  mongo = await MongoClient.connect(process.env.TA_TEST_MONGODB_URI);
  usualSeconds = await keepSnapshotsFor(300);
});
afterAll(async () => {
  await keepSnapshotsFor(usualSeconds);
  await mongo.close();
});

function newInstallation(extra = {}) {
  const environment = {
    TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI,
    TA_DATABASE_PREFIX: newPrefix(),
    TA_DATA_DIR: newDataFolder(),
    TA_PORT: '0',
    TA_LOG_LEVEL: 'error',
    ...extra,
  };
  mkdirSync(environment.TA_DATA_DIR);
  const db = (service) => mongo.db(`${environment.TA_DATABASE_PREFIX}_${service}`);
  return {
    environment,
    db,
    settings: readBackupSettings(environment),
    path: (name) => join(environment.TA_DATA_DIR, name),
    restore: async (file, signal?) =>
      printed(async () => restore(environment, await inspectBackup(file), signal)),
    /** A hash of every collection there is. */
    contents: async () =>
      (await Promise.all(SERVICE_NAMES.map((name) => db(name).command({ dbHash: 1 })))).flatMap((hashes) =>
        Object.entries(hashes.collections),
      ),
  };
}

/** The tools run outside Jest's sandbox, and print to the real console. */
async function printed(action) {
  const lines = [];
  const real = requireNatively('node:console');
  const spies = ['log', 'warn'].map((name) =>
    jest.spyOn(real, name).mockImplementation((line) => lines.push(line)),
  );
  try {
    return { result: await action(), text: lines.join('\n') };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The least that counts as an installation: one service's version and a few records. */
async function smallInstallation(extra?) {
  const small = newInstallation(extra);
  await small.db('sales').collection('meta').insertOne({ _id: 'schema', version: 1, lease: null });
  const notes = small.db('sales').collection('notes');
  await notes.createIndex({ name: 1 }, { unique: true });
  await notes.insertMany(
    ['a', 'b', 'c'].map((name) => ({ _id: name, name, amount: Long.fromInt(5), noise: randomBytes(500) })),
  );
  const backup = async (name = 'small.backup') =>
    (await printed(() => backUp(small.environment, small.path(name)))).result;
  return { ...small, notes, backup };
}

/** Takes a backup, running `meanwhile` as each frame passes. */
const backUpWhile = (source, file, meanwhile) =>
  Installation.use(source.settings, (installation) =>
    writeArchive(
      file,
      (async function* () {
        for await (const frame of readSnapshot(installation)) {
          await meanwhile(frame);
          yield frame;
        }
      })(),
    ),
  );

describe('a backup taken while trade goes on', () => {
  const prefix = newPrefix();
  const platform = usePlatform({ TA_DATABASE_PREFIX: prefix });
  const scan = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(1_500_000)]);
  let source, target, trade, statements, attachment, report;

  const statementsOf = (client) =>
    Promise.all(
      [
        `/api/accounting/trial-balance?from=${trade.today}&to=${trade.today}`,
        `/api/accounting/ageing?date=${trade.today}`,
        `/api/accounting/balance-sheet?date=${trade.today}`,
        `/api/accounting/income-statement?from=${trade.today}&to=${trade.today}`,
        '/api/accounting/journal-entries',
        '/api/sales/invoices',
        `/api/products/items/${trade.soap.id}`,
      ].map(client.get),
    );

  beforeAll(async () => {
    source = newInstallation({ TA_DATABASE_PREFIX: prefix });
    target = newInstallation();
    trade = await travelSaleJourney(platform.register);
    const { owner, customer, soap, today } = trade;
    const sell = () => owner.sell(customer, today, [[soap, '1', '75']]);
    const attachments = `/api/sales/documents/${(await sell()).id}/attachments`;
    const added = await fetch(`${platform.url}${attachments}?name=tarama.pdf`, {
      method: 'POST',
      headers: { cookie: owner.cookie, 'content-type': 'application/octet-stream' },
      body: scan,
    });
    attachment = `${attachments}/${(await added.json()).id}`;

    // Each service is copied with a different number of sales behind it.
    const waiting = new Set(['products', 'sales', 'accounting', 'bi']);
    let isPastSnapshot = false;
    const file = source.path('backups/trade.backup');
    await backUpWhile(source, file, async ({ type, service }) => {
      if (type === 'collection' && waiting.delete(service)) {
        await sell();
        await owner.get('/api/accounting/reconciliation');
        statements = await statementsOf(owner);
      } else if (type === 'correction' && !isPastSnapshot) {
        isPastSnapshot = true;
        await sell();
        await sell();
      }
    });
    const deleted = {
      companyId: 'x',
      company: 'Silinmiş',
      series: 'SAT2020',
      first: 1,
      last: 9,
      seenAt: new Date(0),
    };
    writeFileSync(source.path('backups/issued-numbers.json'), JSON.stringify([deleted]));
    // Stopping the schedule notes the numbers issued.
    await startBackups(source.settings)();
    report = (await target.restore(file)).text;
  });

  test('restores to the statements, attachments and sign-ins of one moment, and trade goes on', async () => {
    const restored = await startEmbedded(target.environment);
    try {
      const owner = Object.assign(new Client(restored.gateway.url), { cookie: trade.owner.cookie });
      expect(await statementsOf(owner)).toEqual(statements);
      const download = await fetch(owner.url + attachment, { headers: { cookie: owner.cookie } });
      expect(Buffer.from(await download.arrayBuffer()).equals(scan)).toBe(true);

      const next = await owner.sell(trade.customer, trade.today, [[trade.soap, '1', '75']]);
      expect(next.number).toMatch(/000000007$/);
      expect((await owner.get('/api/accounting/reconciliation')).checks.filter(({ ok }) => !ok)).toEqual([]);
    } finally {
      await restored.stop();
    }
  });

  test('names the invoice numbers issued since', () => {
    const series = `SAT${trade.today.slice(0, 4)}00000000`;
    expect(report).toContain(`are not in it:\n  Deneme Ticaret: ${series}7 to ${series}8\nLater`);
    expect(report).toMatch(new RegExp(`in the backup are:\n  Deneme Ticaret: ${series}6\n$`));
  });

  test('check passes sound books, and names the company and the check that fail', async () => {
    const other = await platform.register({ companyName: 'Sağlam Ticaret' });
    await platform
      .collection('sales', 'numberings')
      .updateOne({ prefix: 'SAT' }, { $inc: { 'runs.0.next': 1 } });
    const { result, text } = await printed(() => check(source.environment));
    expect(result).toBe(false);
    expect(text).toMatch(/^FAILED {2}Deneme Ticaret .*\n +number-series: .*\n.*Eksik: SAT\d+9\n/);
    expect(text).toContain(`ok      Sağlam Ticaret (${other.me.companyId})\n2 companies checked, 1 failed`);
  });
});

test('records deleted, renamed or put in a new collection during the copy come back as they ended, types and indexes too', async () => {
  const [source, target] = [await smallInstallation(), newInstallation()];
  await backUpWhile(source, source.path('copy'), async (frame) => {
    if (frame.type || BSON.deserialize(frame)._id !== 'c' || !(await source.notes.findOne({ _id: 'a' })))
      return;
    await source.notes.deleteOne({ _id: 'a' });
    await source.notes.updateOne({ _id: 'b' }, { $set: { name: 'a' } });
    await source.db('sales').collection('later').insertOne({ _id: 'new' });
  });
  const { text } = await target.restore(source.path('copy'));
  expect(text).toContain('invoice numbers may have been issued after the backup');

  const withoutMeta = async (each) => (await each.contents()).filter(([name]) => name !== 'meta');
  expect(await withoutMeta(target)).toEqual(await withoutMeta(source));
  expect(await source.notes.countDocuments()).toBe(2);
  expect(await target.db('sales').collection('notes').indexes()).toEqual(await source.notes.indexes());
});

describe('a restore', () => {
  let source, file, bytes;
  beforeAll(async () => {
    source = await smallInstallation();
    file = await source.backup();
    bytes = readFileSync(file);
  });
  const repacked = (change) => gzipSync(change(gunzipSync(bytes)));
  const replacing = (from, to) => (plain) =>
    Buffer.from(plain.toString('latin1').replace(from, to), 'latin1');

  test.each([
    ['cut short', () => bytes.subarray(0, bytes.length / 2), /damaged or cut short/],
    ['short of its last byte', () => bytes.subarray(0, -1), /damaged or cut short/],
    [
      'changed by one bit',
      () => bytes.map((byte, at) => (at === 900 ? byte ^ 1 : byte)),
      /damaged or cut short/,
    ],
    ['cut and packed again', () => repacked((plain) => plain.subarray(0, -20)), /damaged or cut short/],
    ['two backups in one', () => Buffer.concat([bytes, bytes]), /damaged or cut short/],
    ['empty', () => '', /damaged or cut short/],
    ['some other file', () => 'Ürün;Fiyat\n', /is not a backup/],
    ['some other archive', () => gzipSync('Ürün;Fiyat\n'.repeat(9)), /is not a backup/],
    [
      'of a newer format',
      () => repacked(replacing('0001', '0002')),
      /format 2, but this release knows only 1/,
    ],
    [
      'of newer data',
      () => repacked(replacing('\x10sales\0\x01', '\x10sales\0\x63')),
      /sales data of schema version 99/,
    ],
    ['of an unknown service', () => repacked(replacing('\x10sales\0', '\x10fleet\0')), /a service, "fleet"/],
  ])('refuses a file that is %s', async (_what, content, sentence) => {
    const target = newInstallation();
    writeFileSync(target.path('bad'), content());
    await expect(target.restore(target.path('bad'))).rejects.toThrow(sentence);
    expect(await target.contents()).toEqual([]);
  });

  test('never overwrites, and nor does a backup', async () => {
    const before = await source.contents();
    await expect(source.restore(file)).rejects.toThrow(/_sales already holds data/);
    expect(await source.contents()).toEqual(before);
    await expect(source.backup()).rejects.toThrow(/already exists/);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('that fails halfway leaves the databases empty', async () => {
    const target = newInstallation();
    writeFileSync(target.path('copy'), bytes);
    const backup = await inspectBackup(target.path('copy'));
    writeFileSync(
      backup.file,
      repacked((plain) => plain.subarray(0, -20)),
    );
    await expect(restore(target.environment, backup)).rejects.toThrow(/damaged/);
    expect(await target.contents()).toEqual([]);
  });

  test('that was killed is not started on, and can be run again; restored data can be backed up in turn', async () => {
    const target = newInstallation();
    const meta = target.db('sales').collection('meta');
    await meta.insertOne({ _id: 'restore', epoch: 'killed', isFinished: false, aliveAt: new Date(8e12) });
    await target.db('sales').collection('notes').insertOne({ _id: 'half' });
    await expect(startEmbedded(target.environment)).rejects.toThrow(/did not finish; run the restore again/);
    await expect(target.restore(file)).rejects.toThrow(/Another restore is writing/);

    await meta.updateOne({ _id: 'restore' }, { $set: { aliveAt: new Date(0) } });
    await target.restore(file);
    const again = newInstallation();
    await again.restore((await printed(() => backUp(target.environment))).result);
    expect(await again.db('sales').collection('notes').distinct('_id')).toEqual(['a', 'b', 'c']);
    const epochOf = async (each) =>
      (await each.db('sales').collection('meta').findOne({ _id: 'restore' })).epoch;
    expect(await epochOf(again)).not.toBe(await epochOf(target));
  });
});

test("one service's newer data stops the start before any service writes", async () => {
  const newer = newInstallation();
  await newer.db('admin').collection('meta').insertOne({ _id: 'schema', version: 99, lease: null });
  const before = await newer.contents();
  for (const command of [startEmbedded, backUp, check]) {
    await expect(command(newer.environment)).rejects.toThrow(/_admin holds data of schema version 99/);
  }
  expect(await newer.contents()).toEqual(before);
});

test('empty databases are neither backed up nor called sound', async () => {
  const { environment } = newInstallation();
  for (const command of [backUp, check]) await expect(command(environment)).rejects.toThrow(/hold no data/);
});

test('without the launcher, as in a container, one script backs up, restores and checks', async () => {
  const [source, target] = [await smallInstallation(), newInstallation()];
  const operate = ({ environment }, ...args) =>
    runNode(['infra/server/dist/operator-main.js', ...args], environment).ended;
  const file = source.path('copy');
  expect(await operate(source, 'backup', file)).toMatchObject({ code: 0 });
  const refusal = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });
  expect(await operate(source, 'restore', file)).toEqual(refusal(/^The database .* already holds data.*\n$/));
  expect(await operate(target, 'restore')).toEqual(refusal(/^Name a command/));
  expect(await operate(target, 'restore', file)).toMatchObject({ code: 0 });
  expect(await target.db('sales').collection('notes').distinct('_id')).toEqual(['a', 'b', 'c']);
  expect(await operate(target, 'check')).toEqual({ code: 0, output: '0 companies checked, 0 failed\n' });
});

describe('the schedule', () => {
  const dueAt = (source, time) =>
    Installation.use(source.settings, (installation) =>
      takeDueBackup(installation, source.settings, new Date(time)),
    );

  test('takes one backup a day, keeps the latest, and deletes nothing else', async () => {
    const source = await smallInstallation({ TA_BACKUP_KEEP: '2' });
    const { folder, TA_DATABASE_PREFIX: prefix } = source.settings;
    const others = [
      `${prefix}-20200101T000000Z-manual.backup`,
      'other-20200101T000000Z-auto.backup',
      'mine.partial',
    ];
    const abandoned = `${prefix}-20200101T000000Z-auto.backup.0123abcd.partial`;
    mkdirSync(folder);
    for (const name of [...others, abandoned]) {
      writeFileSync(join(folder, name), '');
      utimesSync(join(folder, name), 0, 0);
    }

    await dueAt(source, '2026-03-01T02:00:00Z');
    expect(await dueAt(source, '2026-03-02T01:59:00Z')).toBeNull();
    const kept = [await dueAt(source, '2026-03-02T02:00:00Z'), await dueAt(source, '2026-03-09T11:00:00Z')];
    const listing = [...others, ...kept.map((file) => basename(file))].sort();
    expect(readdirSync(folder).sort()).toEqual(listing);

    await source.db('sales').dropDatabase();
    await expect(dueAt(source, '2026-03-20T02:00:00Z')).rejects.toThrow(/hold no data/);
    expect(readdirSync(folder).sort()).toEqual(listing);
  });

  test('runs by itself, unless switched off', async () => {
    const [on, off] = [await smallInstallation(), await smallInstallation({ TA_BACKUP_INTERVAL_HOURS: '0' })];
    const stops = [off, on].map(({ settings }) => startBackups(settings, 20));
    await eventually(() =>
      expect(readdirSync(on.settings.folder)).toEqual([expect.stringMatching(/auto\.backup$/)]),
    ).finally(() => Promise.all(stops.map((stop) => stop())));
    expect(existsSync(off.settings.folder)).toBe(false);
  });
});
