import { watch } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { progress, reasonOf } from '../bootstrap/report.mjs';
import { pause } from '../bootstrap/stopping.mjs';
import { buildStale } from '../build/build.mts';
import { watchApp } from '../build/bundle-app.mts';
import { fingerprintOf } from '../build/freshness.mts';
import { appTargets, serverTargets, targetNamed } from '../build/targets.mts';
import { withInstance, type Instance } from '../launch/instance.mts';

/** Lets an editor or git finish writing several files. */
const SETTLE_MS = 150;

export default function dev(names: string[]): Promise<number> {
  const apps = appTargets();
  const named = names.map((name) => targetNamed(name, apps));
  // The shell supplies React to every remote, so React's development checks need it watched too.
  const watched = apps.filter((app) => named.length === 0 || named.includes(app) || app.folder === 'shell');

  return withInstance(
    apps.filter((app) => !watched.includes(app)),
    async (instance) => {
      await using cleanUps = new AsyncDisposableStack();
      progress(`Watching ${[...watched.map(({ folder }) => folder), 'the services'].join(', ')}`);
      const watchers = watched.map((app) => cleanUps.adopt(watchApp(app), (child) => child.stop(0)));
      const firstBuilds = Promise.all(watchers.map(({ ready, ended }) => Promise.race([ready, ended])));
      await Promise.race([firstBuilds, instance.finished]);
      return await serveAndRestart(instance);
    },
  );
}

/** Restarts the server whenever its source changes. Source that does not compile leaves the old one running. */
async function serveAndRestart(instance: Instance): Promise<never> {
  const sources = serverTargets().map(({ folder }) => join(folder, 'src'));
  let changed = Promise.withResolvers<undefined>();
  using watchers = new DisposableStack();
  for (const source of sources) {
    const watcher = watch(join(ROOT, source), { recursive: true }, () => changed.resolve(undefined));
    // A folder that vanishes while it is being scanned is just another change.
    watcher.on('error', () => changed.resolve(undefined));
    watchers.defer(() => watcher.close());
  }

  let served = '';
  for (;;) {
    try {
      const current = fingerprintOf(sources);
      if (current !== served) {
        await buildStale(serverTargets());
        await instance.startServer();
        served = current;
      }
    } catch (error) {
      await pause(0);
      progress(`Waiting for a change: ${reasonOf(error)}`);
    }
    await Promise.race([changed.promise, instance.finished]);
    await pause(SETTLE_MS);
    changed = Promise.withResolvers();
  }
}
