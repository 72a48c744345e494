import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runNode } from './processes';

/** Allows for the first download, and for a JVM on a loaded machine. */
export const KAFKA_TIMEOUT_MS = 300_000;

/** A real broker for the tests of one file, started as `npm run kafka` starts it. */
export function useKafka() {
  let folder, running;

  async function start(port) {
    running = runNode(['infra/cli.mjs', 'kafka'], { TA_DATA_DIR: folder, TA_KAFKA_PORT: port });
    [, kafka.address] = await running.prints(/TA_KAFKA_BROKERS=(\S+) /);
  }

  const kafka = {
    address: '',
    async whileDown(action) {
      await running.stop();
      try {
        return await action();
      } finally {
        await start(kafka.address.split(':')[1]);
      }
    },
  };

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'ta-kafka-'));
    return start('0');
  }, KAFKA_TIMEOUT_MS);
  afterAll(async () => {
    await running?.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return kafka;
}
