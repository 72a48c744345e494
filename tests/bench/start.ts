import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder, startProduct } from './support/product';
import { percentile, reported, under, type Row } from './support/rows';
import { usageOf } from './support/usage';

const STARTS = 3;
/** Past the one collection in which V8 clears up after a start. */
const SETTLE_SECONDS = 30;
const REST_SECONDS = 30;

async function startAgain(folder: string) {
  const startedAt = performance.now();
  const product = await startProduct({ folder, settings: { TA_DEMO: 'true' } });
  return { product, seconds: (performance.now() - startedAt) / 1000 };
}

export async function start(): Promise<Row[]> {
  const folder = makeFolder();
  using cleanUps = new DisposableStack();
  cleanUps.defer(() => rmSync(folder, { recursive: true }));

  // The first start writes the sample company, and is not counted.
  let { product } = await startAgain(folder);
  const times: number[] = [];
  while (times.length < STARTS) {
    await product[Symbol.asyncDispose]();
    const again = await startAgain(folder);
    product = again.product;
    times.push(again.seconds);
  }

  await using resting = product;
  await sleep(SETTLE_SECONDS * 1000);
  const before = usageOf(resting);
  await sleep(REST_SECONDS * 1000);
  const after = usageOf(resting);
  const cpuOf = (part) => ((after[part].cpuSeconds - before[part].cpuSeconds) / REST_SECONDS) * 100;
  return [
    under('A later start, to ready', percentile(times, 50), 8, 's'),
    under('Node memory at rest', after.server.mb, 350, 'MB'),
    under('Node CPU at rest', cpuOf('server'), 2, '%'),
    reported('mongod memory at rest', after.mongod.mb, 'MB'),
    reported('mongod CPU at rest', cpuOf('mongod'), '%'),
  ];
}
