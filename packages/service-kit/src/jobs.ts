import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Runtime } from './runtime';

const QUIET_AFTER_MS = 30_000;
const QUIET_INTERVAL_MS = 5000;

/** Runs each job now and then at its interval. The returned function stops them and waits for any in progress. */
export function startJobs(runtime: Runtime, jobs: readonly Job[]): () => Promise<void> {
  const stopping = new AbortController();

  function canRest({ followsWrites = false }: Job, ranAt: number): boolean {
    if (stopping.signal.aborted) return false;
    const now = performance.now();
    return (
      followsWrites && now - runtime.writer.committedAt > QUIET_AFTER_MS && now - ranAt < QUIET_INTERVAL_MS
    );
  }

  async function repeat(job: Job): Promise<void> {
    while (!stopping.signal.aborted) {
      const ctx = runtime.platformContext();
      try {
        await job.run(ctx, stopping.signal);
      } catch (error) {
        runtime.log.warn({ err: error, job: job.name }, 'A job failed and will run again');
      }
      const ranAt = performance.now();
      do await sleep(job.intervalMs(ctx), undefined, { signal: stopping.signal }).catch(() => undefined);
      while (canRest(job, ranAt));
    }
  }

  const running = jobs.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
