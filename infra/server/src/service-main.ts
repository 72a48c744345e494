// One service, or the gateway, as a process of its own: `node infra/server/dist/service-main.js <name>`.
import { once } from 'node:events';
import { withoutSecrets } from '@ta/service-kit';
import { startPart } from './distributed';
import { PART_NAMES } from './part-settings';

/** Past this, work in progress is left to roll back, as it would after a crash. */
const STOP_PATIENCE_MS = 25_000;

function fail(reason: string): never {
  console.error(withoutSecrets(reason));
  process.exit(1);
}

async function main(): Promise<void> {
  const name = PART_NAMES.find((part) => part === process.argv[2]);
  if (!name) fail(`Name what to run: ${PART_NAMES.join(', ')}.`);

  // Until it has started, a signal ends the process at once, since every step of starting can be repeated.
  const part = await startPart(name, process.env);
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  console.log(`${name} is listening at ${part.url}`);

  await once(stopping.signal, 'abort');
  setTimeout(fail, STOP_PATIENCE_MS, `${name} did not stop in time.`).unref();
  await part.stop();
}

main().catch((error: unknown) => fail((error as Error).message));
