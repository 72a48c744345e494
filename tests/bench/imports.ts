import { setTimeout as sleep } from 'node:timers/promises';
import writeExcelFile from 'write-excel-file/node';
import { importFile } from '../support/imports';
import { registerOwner, type LightClient } from './support/light-client';
import { startProduct, type Product } from './support/product';
import { atMost, percentile, reported, timed, under, type Row } from './support/rows';
import { checkBooks } from './support/shop';
import { usageOf } from './support/usage';

const FEW = 5000;
/** Fewer while tuning. */
const MANY = Number(process.env.TA_BENCH_ROWS ?? 50_000);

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

/** Repeats a step, with a pause between, until the signal; resolves to what each gave. */
async function repeat<T>(signal: AbortSignal, pauseMs: number, step: () => T | Promise<T>) {
  const results: T[] = [];
  for (; !signal.aborted; await sleep(pauseMs)) results.push(await step());
  return results;
}

function memoryOf(product: Product) {
  const { server, readers } = usageOf(product);
  return server.mb + readers.mb;
}

/** One file into a new company. The neighbour reads and writes until every service has taken the products in. */
async function measure(product: Product, neighbour: LightClient, format: string, count: number) {
  const file = await FORMATS[format]([HEADERS, ...rowsOf(count)]);
  const owner = await registerOwner(product.url);
  const before = usageOf(product);
  const over = new AbortController();
  const memory = repeat(over.signal, 250, () => memoryOf(product));
  const waits = repeat(over.signal, 200, async () => [
    await timed(() => neighbour.get('/api/products/items')),
    await timed(() => neighbour.addItem('Komşu')),
  ]);

  const ms = await timed(() =>
    importFile(owner, '/api/products/imports', file, { name: `ürünler.${format}` }),
  );
  // The reconciliation answers once every service has applied every event.
  const catchUpMs = await timed(() => checkBooks(owner));
  over.abort();
  const after = usageOf(product);
  const { total } = await owner.get('/api/products/items?limit=1');
  if (total !== count) throw new Error(`${total} of ${count} products were imported`);

  const cpuOf = (part: 'server' | 'mongod') => after[part].cpuSeconds - before[part].cpuSeconds;
  return {
    ms,
    catchUpMs,
    peakMb: Math.max(...(await memory)),
    waits: (await waits).flat(),
    cpu: `${cpuOf('server').toFixed(1)} s, ${cpuOf('mongod').toFixed(1)} s`,
  };
}

/** Products from a file, on a new instance for each format so that neither inherits the other's memory. */
export async function imports(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const format of Object.keys(FORMATS)) {
    await using product = await startProduct();
    const neighbour = await registerOwner(product.url);
    const few = await measure(product, neighbour, format, FEW);
    const many = await measure(product, neighbour, format, MANY);
    const name = `Import of ${MANY.toLocaleString('en')} products, ${format.toUpperCase()}`;
    const against = `against ${FEW.toLocaleString('en')} rows`;
    rows.push(
      under(name, many.ms / 1000, 20, 's'),
      reported(`${name}: until every service has them`, (many.ms + many.catchUpMs) / 1000, 's'),
      { what: `${name}: CPU of the server, of mongod`, figure: many.cpu },
      atMost(`${name}: time ${against}`, many.ms / few.ms, MANY / FEW, '×'),
      reported(`${name}: peak memory of the server and its reader`, many.peakMb, 'MB'),
      atMost(`${name}: memory ${against}`, many.peakMb / few.peakMb, MANY / FEW, '×'),
      under(`${name}: another company's requests, p99`, percentile(many.waits, 99), 200),
    );
  }
  return rows;
}
