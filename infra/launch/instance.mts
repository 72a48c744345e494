import { join, resolve } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress } from '../bootstrap/report.mjs';
import { stopRequested, stopSignal } from '../bootstrap/stopping.mjs';
import { buildStale } from '../build/build.mts';
import { serverTargets, type Target } from '../build/targets.mts';
import { checkExternalDatabase } from '../mongod/external.mts';
import { findMongod } from '../mongod/find.mts';
import { startMongod } from '../mongod/start.mts';
import { Child } from './child.mts';
import { claimDataFolder } from './data-folder.mts';
import { checkAddress } from './ports.mts';
import { checkSettings } from './settings.mts';

const SERVER_MAIN = join(ROOT, 'infra/server/dist/main.js');
const SERVER_PATIENCE_MS = 15_000;
/** Where memory is plentiful, V8 would let the heap grow fourfold before it collects. These set no ceiling. */
const HEAP_FLAGS = ['--heap-growing-percent=50', '--max-semi-space-size=32'];

export interface Instance {
  databaseUri: string | undefined;
  /** Notes a process, so that the next start can stop it should it outlive this launcher. */
  remember: (child: Child) => void;
  /** Starts the server, stopping first the one that ran before. */
  startServer(): Promise<Child>;
  /** Settles when the command is asked to stop; fails when the private database ends. */
  finished: Promise<void>;
}

/** Prepares everything the server needs, lets `serve` run it, and stops it all in reverse order. */
export async function withInstance(
  apps: Target[],
  serve: (instance: Instance) => Promise<number>,
): Promise<number> {
  await buildStale(serverTargets());
  const settings = checkSettings();
  const externalUri = process.env.TA_MONGODB_URI;

  await using cleanUps = new AsyncDisposableStack();
  const data = externalUri ? null : await claimDataFolder(resolve(ROOT, process.env.TA_DATA_DIR || '.data'));
  cleanUps.defer(() => data?.release());
  void stopRequested.then(() => data?.announceStopping());
  await checkAddress(settings.TA_HOST, settings.TA_PORT);

  if (externalUri) await checkExternalDatabase(externalUri);
  const program = data && (await findMongod());
  await buildStale(apps);

  let uri = externalUri;
  let finished = stopRequested;
  if (data && program) {
    progress(`Starting MongoDB on ${data.path}`);
    const mongod = await startMongod(program, data.path, { onSpawn: data.remember });
    cleanUps.defer(() => mongod.stop());
    uri = mongod.uri;
    finished = Promise.race([stopRequested, mongod.ended]).then((how) => {
      if (how) throw new LaunchError(`MongoDB ended unexpectedly (${how}); its log is ${mongod.logFile}.`);
    });
  }

  let server: Child | undefined;
  cleanUps.defer(async () => {
    if (stopSignal.aborted) progress('Stopping');
    data?.announceStopping();
    // Without its database the server has no work that it could finish.
    await server?.stop(stopSignal.aborted ? SERVER_PATIENCE_MS : 0);
  });

  async function startServer(): Promise<Child> {
    await server?.stop(SERVER_PATIENCE_MS);
    stopSignal.throwIfAborted();
    progress('Starting the services');
    server = Child.ofNode(['--enable-source-maps', ...HEAP_FLAGS, SERVER_MAIN], {
      cwd: ROOT,
      env: { ...process.env, TA_MONGODB_URI: uri },
    });
    data?.remember(server);
    return server;
  }

  finished.catch(() => undefined);
  return await serve({ databaseUri: uri, remember: (child) => data?.remember(child), startServer, finished });
}
