import { once } from 'node:events';
import { PART_NAMES, startPart } from './distributed';

async function run(): Promise<void> {
  const name = PART_NAMES.find((part) => part === process.argv[2]);
  if (!name) throw new Error(`Name what to run: ${PART_NAMES.join(', ')}.`);

  const stopping = new AbortController();
  const stopRequested = once(stopping.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());

  const part = await startPart(name, process.env);
  console.log(`${name} is listening at ${part.url}`);
  part.gateway?.markReady();
  await stopRequested;
  await part.stop();
}

run().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exit(1);
});
