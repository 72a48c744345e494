import { spawn, spawnSync } from 'node:child_process';
import { ROOT } from './paths.mjs';
import { stopSignal } from './stopping.mjs';

/**
 * Runs a program to its end, passing on a request to stop. Its output is shown, or with `capture` returned.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, capture?: boolean, stopWith?: NodeJS.Signals }} [options]
 * @returns {Promise<{ code: number, output: string }>}
 */
export async function run(program, args, { cwd = ROOT, env, capture = false, stopWith = 'SIGTERM' } = {}) {
  stopSignal.throwIfAborted();
  const child = spawn(program, args, { cwd, env, stdio: capture ? ['ignore', 'pipe', 'pipe'] : 'inherit' });
  const stop = () => child.kill(stopWith);
  stopSignal.addEventListener('abort', stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  }
  /** @type {number} */
  const code = await new Promise((resolve) => {
    child.once('close', (exitCode) => resolve(exitCode ?? 1));
    child.once('error', (error) => {
      output += error.message;
      resolve(1);
    });
  });
  stopSignal.removeEventListener('abort', stop);
  if (code !== 0) stopSignal.throwIfAborted();
  return { code, output };
}

/**
 * What a program prints for `--version`, or nothing when it does not run.
 * @param {string} program
 */
export function versionOf(program) {
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8', timeout: 60_000 });
  return status === 0 ? stdout : '';
}
