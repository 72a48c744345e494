import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it passes. The limit only ends a failing test; it is not a speed requirement. */
export async function eventually(check, limitMs = 40_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
