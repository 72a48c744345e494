import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/**
 * Names a running process by its pid and the moment it started, so that a later process with the same
 * pid is not mistaken for it. Null when it has ended.
 * @param {number} pid
 */
export function identityOf(pid) {
  const start = process.platform === 'linux' ? startFromProc(pid) : startFromPs(pid);
  return start && `${pid}-${createHash('sha256').update(start).digest('hex').slice(0, 12)}`;
}

/** @param {string} identity */
export const pidOf = (identity) => Number.parseInt(identity, 10);

/** @param {string} identity */
export const isRunning = (identity) => pidOf(identity) > 0 && identityOf(pidOf(identity)) === identity;

/** @param {number} pid */
function startFromProc(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, threads, startTime] = [fields[0], fields[17], fields[19]];
    // A zombie keeps its files and ports until its last thread has gone.
    if (state === 'Z' && Number(threads) <= 1) return null;
    return readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + startTime;
  } catch {
    return null;
  }
}

/** @param {number} pid */
function startFromPs(pid) {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state, ...start] = (stdout ?? '').trim().split(/\s+/);
  return state && !state.startsWith('Z') ? start.join(' ') : null;
}
