import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { identityOf, isRunning, pidOf } from './process-identity.mjs';
import { progress } from './report.mjs';
import { pause } from './stopping.mjs';

/**
 * A lock is a folder in which each contender leaves a file named after itself and then looks for others.
 * Whoever finds none holds it. Names never repeat, so clearing a dead holder's file cannot undo a live one's.
 * @param {string} folder
 * @param {(holder: number) => void} whileHeld called before each retry with the holder's pid; throw to give up
 * @returns {Promise<() => void>} releases the lock
 */
export async function acquireLock(folder, whileHeld) {
  const me = identityOf(process.pid) ?? String(process.pid);
  const release = () => rmSync(join(folder, me), { force: true });
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(join(folder, me), '');
    const holder = runningIn(folder).find((identity) => identity !== me);
    if (!holder) return release;
    release();
    whileHeld(pidOf(holder));
    await pause(50 + Math.random() * 200);
  }
}

/**
 * The processes named by a folder's files that still run. The files of the rest are removed.
 * @param {string} folder
 */
export function runningIn(folder) {
  return readdirSync(folder).filter((identity) => {
    if (isRunning(identity)) return true;
    rmSync(join(folder, identity), { force: true });
    return false;
  });
}

/**
 * Does work that commands started side by side must not do at once.
 * @template T
 * @param {string} folder
 * @param {string} activity completes "Waiting for another command that is …"
 * @param {() => Promise<T>} work
 */
export async function withLock(folder, activity, work) {
  let retries = 0;
  const release = await acquireLock(folder, (holder) => {
    if (++retries === 5) progress(`Waiting for another command (pid ${holder}) that is ${activity}`);
  });
  try {
    return await work();
  } finally {
    release();
  }
}
