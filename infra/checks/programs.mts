import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { run } from '../bootstrap/run.mjs';

type RunOptions = Parameters<typeof run>[2];

/** Runs a program from the installed dependencies on this Node, and returns its exit code. */
export async function runInstalled(name: string, args: string[], options?: RunOptions): Promise<number> {
  return (await run(process.execPath, [join(ROOT, 'node_modules/.bin', name), ...args], options)).code;
}

/** Without the flag, Jest cannot load the dependencies that ship only as ES modules. */
export async function runJest(args: string[], options?: RunOptions): Promise<number> {
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
  return (await run(process.execPath, [...flags, jest, ...args], options)).code;
}
