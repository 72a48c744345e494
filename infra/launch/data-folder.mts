import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { acquireLock, runningIn } from '../bootstrap/lock.mjs';
import { identityOf, pidOf } from '../bootstrap/process-identity.mjs';
import { LaunchError, progress, reasonOf } from '../bootstrap/report.mjs';
import { pause, stopSignal } from '../bootstrap/stopping.mjs';
import type { Child } from './child.mts';

/** Long enough for an instance whose parent was just killed to notice, and to say that it is stopping. */
const HOLDER_PATIENCE_MS = 2_000;
const LEFTOVER_PATIENCE_MS = 10_000;

/** The folder of one instance, held by one launcher at a time. */
export interface DataFolder {
  path: string;
  /** Notes a process, so that the next start can stop it should it outlive this launcher. */
  remember: (child: Child) => void;
  /** Tells a launcher that wants the folder to wait rather than give up. */
  announceStopping(): void;
  release(): void;
}

export async function claimDataFolder(path: string): Promise<DataFolder> {
  const children = join(path, 'run', 'children');
  const stopping = join(path, 'run', 'stopping');
  const giveUpAt = Date.now() + HOLDER_PATIENCE_MS;
  let release: () => void;
  try {
    mkdirSync(children, { recursive: true, mode: 0o700 });
    release = await acquireLock(join(path, 'run', 'lock'), (holder) => {
      if (Date.now() < giveUpAt || existsSync(stopping)) return;
      throw new LaunchError(
        `The data folder ${path} is in use by another Ticari Asistan (pid ${holder}); stop that one or set TA_DATA_DIR to another folder.`,
      );
    });
  } catch (error) {
    if (error instanceof LaunchError || stopSignal.aborted) throw error;
    throw new LaunchError(
      `The data folder ${path} cannot be used (${reasonOf(error)}); set TA_DATA_DIR to a folder you can write to.`,
    );
  }
  rmSync(stopping, { force: true });
  await stopLeftovers(children);

  return {
    path,
    remember({ pid }) {
      const identity = pid && identityOf(pid);
      if (identity) writeFileSync(join(children, identity), '');
    },
    announceStopping() {
      if (existsSync(children)) writeFileSync(stopping, '');
    },
    release,
  };
}

async function stopLeftovers(children: string): Promise<void> {
  function signalAll(signal: NodeJS.Signals): void {
    for (const identity of runningIn(children)) {
      try {
        process.kill(pidOf(identity), signal);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  }

  if (runningIn(children).length === 0) return;
  progress('Stopping what an earlier run left behind');
  signalAll('SIGTERM');
  const killAt = Date.now() + LEFTOVER_PATIENCE_MS;
  while (runningIn(children).length > 0) {
    if (Date.now() > killAt) signalAll('SIGKILL');
    await pause(100);
  }
}
