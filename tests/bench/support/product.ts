import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RAISED_LIMITS } from '../../support/limits';
import { ROOT, runNode } from '../../support/processes';

/** Beside the checkout and not in the system's temporary folder, which may be memory: commits must reach a disk. */
export const BENCH_FOLDER = join(ROOT, '.cache/bench');

export interface Product extends AsyncDisposable {
  url: string;
  folder: string;
  /** For growing a company; what is measured goes through `url`. */
  databaseUri: string;
  /** The launcher's, of which the server and mongod are children. */
  pid: number;
}

const databaseUriIn = (folder: string) =>
  `mongodb://127.0.0.1:${readFileSync(join(folder, 'mongod.port'), 'utf8')}/?directConnection=true`;

export function makeFolder() {
  mkdirSync(BENCH_FOLDER, { recursive: true });
  return mkdtempSync(join(BENCH_FOLDER, 'data-'));
}

/**
 * Starts the product as a user does, on a new data folder unless one is given, and stops it when disposed.
 * While tuning, `TA_TEST_URL`, `TA_TEST_DATA_DIR` and `TA_TEST_PID` name a running one instead.
 */
export async function startProduct({ command = 'start', folder = '', settings = {} } = {}): Promise<Product> {
  const { TA_TEST_URL: running, TA_TEST_DATA_DIR: runningIn, TA_TEST_PID } = process.env;
  if (running) {
    const described = { url: running, folder: runningIn, pid: Number(TA_TEST_PID) };
    return { ...described, databaseUri: databaseUriIn(runningIn), [Symbol.asyncDispose]: async () => {} };
  }

  const data = folder || makeFolder();
  const launcher = runNode(['infra/cli.mjs', command], {
    NODE_OPTIONS: '',
    TA_PORT: '0',
    TA_DATA_DIR: data,
    TA_DEMO: 'false',
    TA_TCMB_URL: 'off',
    ...RAISED_LIMITS,
    ...settings,
  });
  const [, url] = await launcher.prints(/is ready at (\S+)\s/);
  return {
    url,
    folder: data,
    databaseUri: databaseUriIn(data),
    pid: launcher.pid,
    async [Symbol.asyncDispose]() {
      await launcher.stop();
      if (!folder) rmSync(data, { recursive: true });
    },
  };
}
