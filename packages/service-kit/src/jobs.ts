import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Runtime } from './runtime';

/** Runs each job now and then at its interval. The returned function stops them and waits for any in progress. */
export function startJobs(runtime: Runtime, jobs: readonly Job[]): () => Promise<void> {
  const stopping = new AbortController();

  async function repeat(job: Job): Promise<void> {
    while (!stopping.signal.aborted) {
      const ctx = runtime.platformContext();
      try {
        await job.run(ctx, stopping.signal);
      } catch (error) {
        runtime.log.warn({ err: error, job: job.name }, 'A job failed and will run again');
      }
      await sleep(job.intervalMs(ctx), undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const running = jobs.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
