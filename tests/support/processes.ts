import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

/** Runs a script of the project in a Node process of its own. */
export function runNode(args, environment = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^TA_(?!MAVEN_URL|TOOLS_DIR)/.test(name));
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), ...environment },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  return {
    pid: child.pid,
    /** `{code, output}`; the code is null if a signal ended it. */
    ended,
    /** Waits for the output to match, and fails with the output if the process ends first. */
    prints: (pattern) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => pattern.test(output) && resolve(pattern.exec(output));
        child.stdout.on('data', look);
        look();
        void ended.then(() => reject(new Error(`${args.join(' ')} ended with:\n${output}`)));
      }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
