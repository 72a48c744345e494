import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually';

/** It only ends a run that has failed; it is not a speed requirement. */
export const PATIENCE_MS = 300_000;

/** `eventually`, at a pace that leaves the processor to the cluster. */
export const inTheEnd = (check) =>
  eventually(async () => {
    try {
      return await check();
    } catch (error) {
      await sleep(250);
      throw error;
    }
  }, PATIENCE_MS);
