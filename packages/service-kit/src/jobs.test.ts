import { setTimeout as sleep } from 'node:timers/promises';
import { startJobs } from './jobs';

test('a job that follows writes rests while there are none, and runs again after one', async () => {
  const runtime = { platformContext: () => ({}), writer: { committedAt: -Infinity } };
  const runs = { following: 0, plain: 0 };
  const jobOf = (name) => ({
    name,
    followsWrites: name === 'following',
    intervalMs: () => 1,
    run: async () => void runs[name]++,
  });
  const untilPlainHasRun = async (times) => {
    while (runs.plain < times) await sleep(1);
  };
  const stop = startJobs(runtime as never, [jobOf('following'), jobOf('plain')]);

  await untilPlainHasRun(5);
  expect(runs.following).toBe(1);
  runtime.writer.committedAt = performance.now();
  await untilPlainHasRun(runs.plain + 5);
  expect(runs.following).toBeGreaterThan(1);
  await stop();
});
