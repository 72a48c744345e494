import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type * as Operator from '@ta/server/operator';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { buildStale } from '../build/build.mts';
import { serverTargets } from '../build/targets.mts';
import { withDatabase } from './database.mts';
import { checkSettings } from './settings.mts';

/** Lends a command the server's tools for operators, and turns their refusals into the launcher's. */
export async function withOperator<T>(work: (operator: typeof Operator) => Promise<T>): Promise<T> {
  await buildStale(serverTargets());
  checkSettings();
  // Relative folders in the settings then mean what they mean to the server.
  process.chdir(ROOT);
  const operator = createRequire(import.meta.url)('@ta/server/operator') as typeof Operator;
  try {
    return await work(operator);
  } catch (error) {
    const isRefusal = error instanceof operator.DataError || error instanceof operator.SettingsError;
    throw isRefusal ? new LaunchError(error.message) : error;
  }
}

export const environmentWith = (uri: string): NodeJS.ProcessEnv => ({ ...process.env, TA_MONGODB_URI: uri });

/** Like `withDatabase`, but a mistyped folder is refused rather than given a new database. */
export function withExistingDatabase<T>(work: (environment: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  const folder = resolve(ROOT, process.env.TA_DATA_DIR || '.data');
  if (!process.env.TA_MONGODB_URI && !existsSync(join(folder, 'mongodb'))) {
    throw new LaunchError(
      `There is no data in ${folder}; set TA_DATA_DIR or TA_MONGODB_URI as for starting.`,
    );
  }
  return withDatabase((uri) => work(environmentWith(uri)));
}
