import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runningIn } from '../bootstrap/lock.mjs';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress } from '../bootstrap/report.mjs';
import { pause } from '../bootstrap/stopping.mjs';
import { checkExternalDatabase } from '../mongod/external.mts';
import { findMongod } from '../mongod/find.mts';
import { uriOf } from '../mongod/replica-set.mts';
import { startMongod } from '../mongod/start.mts';
import { claimDataFolder } from './data-folder.mts';

/** Long enough for an instance that holds the folder to finish building and start its database. */
const HOLDER_PATIENCE_MS = 180_000;

/** Gives a command the instance's database: the operator's own, a running instance's, or one started for the while. */
export async function withDatabase<T>(work: (uri: string) => Promise<T>): Promise<T> {
  const externalUri = process.env.TA_MONGODB_URI;
  if (externalUri) {
    await checkExternalDatabase(externalUri);
    return work(externalUri);
  }
  const folder = resolve(ROOT, process.env.TA_DATA_DIR || '.data');
  const runningUri = await findRunningDatabase(folder);
  if (runningUri) return work(runningUri);

  await using cleanUps = new AsyncDisposableStack();
  const data = await claimDataFolder(folder);
  cleanUps.defer(() => data.release());
  // This holder will soon be gone, so a start that comes meanwhile should wait for it.
  data.announceStopping();
  progress(`Starting MongoDB on ${data.path}`);
  const mongod = await startMongod(await findMongod(), data.path, { onSpawn: data.remember });
  cleanUps.defer(() => mongod.stop());
  return await work(mongod.uri);
}

async function findRunningDatabase(folder: string): Promise<string | null> {
  const processesIn = (name: string): number => {
    const path = join(folder, 'run', name);
    return existsSync(path) ? runningIn(path).length : 0;
  };
  const giveUpAt = Date.now() + HOLDER_PATIENCE_MS;
  while (processesIn('lock') > 0) {
    // Its second child is the server, which starts only once the port file is this database's.
    if (processesIn('children') > 1)
      return uriOf(`127.0.0.1:${readFileSync(join(folder, 'mongod.port'), 'utf8')}`);
    if (Date.now() > giveUpAt)
      throw new LaunchError(`The instance on ${folder} is still starting; try again later.`);
    await pause(250);
  }
  return null;
}
