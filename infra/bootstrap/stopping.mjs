import { setTimeout as sleep } from 'node:timers/promises';

const PARENT_CHECK_MS = 200;

const controller = new AbortController();

/** Aborts when this command has been asked to stop. */
export const stopSignal = controller.signal;

/** @type {Promise<void>} */
export const stopRequested = new Promise((resolve) => stopSignal.addEventListener('abort', () => resolve()));

export function listenForStop() {
  // One Ctrl+C arrives several times, from the terminal and from each parent, so a repeat means nothing.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  // A reader that has gone, as in `npm start | head`, must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  // npm and the bootstrap pass signals on, but cannot when they are killed outright.
  const parent = Number(process.env.TA_BOOTSTRAP_PID ?? (process.env.npm_lifecycle_event && process.ppid));
  delete process.env.TA_BOOTSTRAP_PID;
  if (parent) setInterval(() => process.ppid !== parent && controller.abort(), PARENT_CHECK_MS).unref();
}

/**
 * Waits, or throws as soon as the command is asked to stop.
 * @param {number} milliseconds
 */
export const pause = (milliseconds) => sleep(milliseconds, undefined, { signal: stopSignal });
