import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import writeExcelFile from 'write-excel-file/node';
import { registerCompany } from '../support/client';
import { importFile } from '../support/imports';

// Times product imports against a running instance, while another company keeps reading and writing.
// Given the pid of `npm start`, it also measures that process and all below it: services, readers and mongod.
const URL = process.env.TA_TEST_URL ?? 'http://127.0.0.1:3000';
const PID = Number(process.argv[2]);
const [FEW, MANY] = [5000, 50_000];
const TARGET_MS = 20_000;
const NEIGHBOUR_TARGET_MS = 1000;
const IMPORTS = '/api/products/imports';

const GOODS = ['Çay', 'Şeker', 'Pirinç', 'Zeytinyağı', 'Bulgur', 'Süt', 'İncir'];
const HEADERS = [
  'Stok Kodu',
  'Ürün Adı',
  'Birim',
  'KDV',
  'Satış Fiyatı',
  'Alış Fiyatı',
  'Barkod',
  'Kategori',
];

const rowsOf = (count) =>
  Array.from({ length: count }, (_, row) => [
    `STK-${row}`,
    `${GOODS[row % 7]} ${(row * 7919) % 100_003} numara`,
    ['Adet', 'Kg', 'Koli'][row % 3],
    [1, 10, 20][row % 3],
    (500 + ((row * 7919) % 250_000)) / 100,
    (300 + ((row * 7907) % 150_000)) / 100,
    String(8_690_000_000_000 + row),
    `Reyon ${row % 40}`,
  ]);

const FORMATS = {
  csv: (rows) => rows.map((row) => row.join(';').replaceAll('.', ',')).join('\r\n'),
  xlsx: (rows) => writeExcelFile(rows).toBuffer(),
};

async function usage() {
  if (!PID) return { mb: 0, cpu: 0 };
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=,time=']);
  const all = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const tree = all.filter(([pid]) => Number(pid) === PID);
  for (const [pid] of tree) tree.push(...all.filter(([, parent]) => parent === pid));
  const secondsIn = (time) => time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return {
    mb: Math.round(tree.reduce((sum, [, , rss]) => sum + Number(rss), 0) / 1024),
    cpu: tree.reduce((sum, [, , , time]) => sum + secondsIn(time), 0),
  };
}

/** Repeats a step, with a pause between, until the signal; resolves to what each gave. */
async function repeat(signal, pauseMs, step) {
  const results = [];
  for (; !signal.aborted; await sleep(pauseMs)) results.push(await step());
  return results;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(neighbour, format, count) {
  const file = await FORMATS[format]([HEADERS, ...rowsOf(count)]);
  const client = await registerCompany(URL);
  const before = await usage();
  const over = new AbortController();
  const samples = repeat(over.signal, 1000, usage);
  const waits = repeat(over.signal, 200, async () => [
    await timed(() => neighbour.get('/api/products/items')),
    await timed(() => neighbour.addItem('Komşu')),
  ]);

  let result;
  const ms = await timed(
    async () => (result = await importFile(client, IMPORTS, file, { name: `ürünler.${format}` })),
  );
  // The reconciliation answers once every service has applied every event.
  const catchUpMs = await timed(async () => {
    while (!(await client.send('GET', '/api/accounting/reconciliation')).body.ok) await sleep(100);
  });
  over.abort();
  const { total } = await client.get('/api/products/items?limit=1');
  if (result.created !== count || total !== count)
    throw new Error(`${total} of ${count} products were imported`);

  const sorted = (await waits).flat().sort((a, b) => a - b);
  const peakMb = Math.max(...(await samples).map(({ mb }) => mb));
  return {
    format,
    rows: count,
    ms,
    catchUpMs,
    neighbourMedianMs: sorted[Math.floor(sorted.length / 2)],
    neighbourWorstMs: sorted.at(-1),
    ...(PID && { peakMb, grownMb: peakMb - before.mb, cpuSeconds: (await usage()).cpu - before.cpu }),
  };
}

async function main() {
  const neighbour = await registerCompany(URL);
  const runs = [];
  for (const count of [FEW, MANY])
    for (const format of Object.keys(FORMATS)) runs.push(await measure(neighbour, format, count));
  console.table(runs);

  const misses = runs.slice(2).flatMap((many, index) => {
    const few = runs[index];
    const targets = {
      [`under ${TARGET_MS} ms`]: many.ms < TARGET_MS,
      'time grows no faster than the rows': many.ms / few.ms <= MANY / FEW,
      'memory grows no faster than the rows': !PID || many.peakMb / few.peakMb <= MANY / FEW,
      [`others answered within ${NEIGHBOUR_TARGET_MS} ms`]: many.neighbourWorstMs < NEIGHBOUR_TARGET_MS,
    };
    return Object.keys(targets).flatMap((name) =>
      targets[name] ? [] : `Missed with ${many.format}: ${name}`,
    );
  });
  console.log(misses.join('\n') || 'Every target is met');
  process.exitCode = misses.length === 0 ? 0 : 1;
}

void main();
