import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withLock } from '../bootstrap/lock.mjs';
import { CACHE, IS_PACKAGE } from '../bootstrap/paths.mjs';
import { LaunchError, progress, secondsSince } from '../bootstrap/report.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
import { bundleApp } from './bundle-app.mts';
import { compileServer } from './compile-server.mts';
import { isFresh, recordBuild } from './freshness.mts';
import type { Target } from './targets.mts';

/** Each webpack process takes several hundred megabytes. */
const MAX_PARALLEL_BUILDS = 4;

const listOf = (targets: Target[]): string => targets.map(({ folder }) => folder).join(', ');

async function buildOne(target: Target): Promise<boolean> {
  const startedAt = performance.now();
  try {
    await recordBuild(target, () => (target.kind === 'app' ? bundleApp(target) : compileServer(target)));
    progress(`Built ${target.folder} in ${secondsSince(startedAt)}`);
    return true;
  } catch (error) {
    if (!stopSignal.aborted) console.error(error instanceof Error ? error.message : error);
    return false;
  }
}

/** Builds the targets whose inputs changed since their last finished build, and returns them. */
export function buildStale(targets: Target[]): Promise<Target[]> {
  if (IS_PACKAGE) return Promise.resolve([]);
  return withLock(join(CACHE, 'locks', 'build'), 'building', async () => {
    const stale = targets.filter((target) => !isFresh(target));
    if (stale.length > 0) progress(`Building ${listOf(stale)}`);

    const queue = stale.values();
    const failed: Target[] = [];
    async function work(): Promise<void> {
      for (const target of queue) if (!stopSignal.aborted && !(await buildOne(target))) failed.push(target);
    }
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_PARALLEL_BUILDS) }, work));

    stopSignal.throwIfAborted();
    if (failed.length > 0) throw new LaunchError(`${listOf(failed)} did not build; the errors are above.`);
    return stale;
  });
}
