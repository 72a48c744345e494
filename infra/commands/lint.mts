import { globSync } from 'node:fs';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress } from '../bootstrap/report.mjs';
import { runInstalled } from '../checks/programs.mts';

const CODE_FOLDERS = ['packages', 'services', 'shell', 'mfe-*', 'infra'];

/** Runs every check even after one fails, so that one run shows all there is to mend. */
export default async function lint(paths: string[]): Promise<number> {
  const chosen = paths.length > 0 ? paths : ['.'];
  const code = paths.length > 0 ? paths : globSync(CODE_FOLDERS, { cwd: ROOT });
  const checks: [name: string, program: string, args: string[]][] = [
    ['Prettier', 'prettier', ['--check', '--log-level=warn', ...chosen]],
    ['ESLint', 'eslint', ['--max-warnings=0', ...chosen]],
    ['dependency-cruiser', 'depcruise', ['--config', '.dependency-cruiser.cjs', ...code]],
  ];

  const failed: string[] = [];
  for (const [name, program, args] of checks) {
    progress(name);
    if ((await runInstalled(program, args)) !== 0) failed.push(name);
  }
  if (failed.length > 0) throw new LaunchError(`Lint failed: ${failed.join(', ')}.`);
  return 0;
}
