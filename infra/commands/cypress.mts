import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { progress } from '../bootstrap/report.mjs';
import { run } from '../bootstrap/run.mjs';
import { runInstalled } from '../checks/programs.mts';

const FOLDER = join(ROOT, 'tests/cypress');

/** Checks the smoke suite against Cypress's types, then runs it. With `--types` it only checks, which needs no binary. */
export default async function cypress(args: string[]): Promise<number> {
  const env = { ...process.env, CYPRESS_INSTALL_BINARY: '0' };
  const inFolder = async (...words: string[]): Promise<number> =>
    (await run(join(FOLDER, 'node_modules/.bin/cypress'), words, { cwd: FOLDER })).code;

  progress('Installing Cypress into tests/cypress');
  const failure =
    (await run('npm', ['ci', '--no-audit', '--no-fund'], { cwd: FOLDER, env })).code ||
    (await runInstalled('tsc', ['-p', FOLDER]));
  if (failure || args.includes('--types')) return failure;
  return (await inFolder('install')) || inFolder('run', ...args);
}
