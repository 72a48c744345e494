import { setTimeout as sleep } from 'node:timers/promises';
import { startProduct, type Product } from './support/product';
import { atLeast, percentile, reported, timed, under, type Row } from './support/rows';
import { checkBooks, openShop, sell, today, type Shop } from './support/shop';
import { usageOf } from './support/usage';
import { peer } from './tryton';

const SECONDS = Number(process.env.TA_TEST_SECONDS ?? 20);
const WARM_UP_SECONDS = SECONDS / 2;
const SOAK_MINUTES = 10;
const TIMES_THE_PEER = 50;
const RATE_WITHOUT_PEER = 200;
const [REVENUE, COST] = [60, 36];

/** How many of these sales have both their revenue and their cost in the ledger. */
async function countBooked({ owner }: Shop) {
  const { rows } = await owner.get(`/api/accounting/trial-balance?from=${today()}&to=${today()}`);
  const of = (code) => rows.find((row) => row.code === code) ?? { debit: 0, credit: 0 };
  return Math.min(Number(of('600').credit) / REVENUE, Number(of('621').debit) / COST);
}

async function untilBooked(shop: Shop, count: number) {
  while ((await countBooked(shop)) < count) await sleep(5);
}

/** Closed-loop clients sell for so long; the clock stops when the last sale is in the ledger. */
export async function trade(shop: Shop, clients: number, seconds: number) {
  const before = await countBooked(shop);
  const times: number[] = [];
  let turn = 0;
  const start = performance.now();
  const work = async () => {
    while (performance.now() - start < seconds * 1000) times.push(await timed(() => sell(shop, turn++)));
  };
  await Promise.all(Array.from({ length: clients }, work));
  await untilBooked(shop, before + times.length);
  const perSecond = times.length / ((performance.now() - start) / 1000);
  return { count: times.length, perSecond, p50: percentile(times, 50), p99: percentile(times, 99) };
}

/** One sale at a time, each followed into the ledger before the next. */
async function followSingly(shop: Shop, seconds: number) {
  let booked = await countBooked(shop);
  const times: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;)
    times.push(await timed(() => sell(shop, ++booked).then(() => untilBooked(shop, booked))));
  return percentile(times, 99);
}

async function measureWrites(product: Product, warmUpSeconds: number) {
  const shop = await openShop(product.url);
  await trade(shop, 16, warmUpSeconds);
  const before = usageOf(product);
  const many = await trade(shop, 16, SECONDS);
  const after = usageOf(product);
  const cpuOf = (part) => ((after[part].cpuSeconds - before[part].cpuSeconds) * 1000) / many.count;
  const one = await trade(shop, 1, SECONDS / 2);
  const inLedger = await followSingly(shop, SECONDS / 2);
  await checkBooks(shop.owner);
  return { many, one, inLedger, cpu: { server: cpuOf('server'), mongod: cpuOf('mongod') } };
}

export async function sales(): Promise<Row[]> {
  await using product = await startProduct();
  const { many, one, inLedger, cpu } = await measureWrites(product, WARM_UP_SECONDS);
  const floor = peer.invoicesPerSecond ? peer.invoicesPerSecond * TIMES_THE_PEER : RATE_WITHOUT_PEER;
  return [
    atLeast('Booked sales, 16 clients', many.perSecond, floor, 'a second'),
    under('16 clients issuing, p99', many.p99, 250),
    reported('CPU time a sale, Node', cpu.server, 'ms'),
    reported('CPU time a sale, mongod', cpu.mongod, 'ms'),
    under('One client issuing, p50', one.p50, 30),
    under('One client, from request to ledger, p99', inLedger, 250),
  ];
}

export async function distributed(): Promise<Row[]> {
  await using product = await startProduct({ command: 'distributed' });
  // Eleven processes and a JVM each have their own code to compile.
  const { many, one, inLedger } = await measureWrites(product, WARM_UP_SECONDS * 3);
  return [
    reported('Over Kafka: booked sales, 16 clients', many.perSecond, 'a second'),
    reported('Over Kafka: 16 clients issuing, p99', many.p99, 'ms'),
    reported('Over Kafka: one client issuing, p50', one.p50, 'ms'),
    reported('Over Kafka: from request to ledger, p99', inLedger, 'ms'),
  ];
}

export async function soak(): Promise<Row[]> {
  await using product = await startProduct();
  const shop = await openShop(product.url);
  const samples: number[] = [];
  const sampling = setInterval(() => samples.push(usageOf(product).server.mb), 1000);
  const { count } = await trade(shop, 16, SOAK_MINUTES * 60).finally(() => clearInterval(sampling));
  await checkBooks(shop.owner);
  const inMinute = (minute: number) => percentile(samples.slice((minute - 1) * 60, minute * 60), 50);
  const growth = (inMinute(SOAK_MINUTES) / inMinute(3) - 1) * 100;
  return [
    reported(`Sales booked in a ${SOAK_MINUTES}-minute soak`, count, ''),
    under('Node memory in the soak, peak', Math.max(...samples), 600, 'MB'),
    under('Its growth from the third minute to the last', growth, 10, '%'),
  ];
}
