import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { run } from '../bootstrap/run.mjs';
import { Child } from '../launch/child.mts';
import type { Target } from './targets.mts';

const WEBPACK_PROCESS = join(import.meta.dirname, 'webpack-process.mts');

/** Builds into the app's `dist`, or into another folder. */
export async function bundleApp({ folder }: Target, into = join(ROOT, folder, 'dist')): Promise<void> {
  const options = { cwd: join(ROOT, folder), capture: true };
  const { code, output } = await run(process.execPath, [WEBPACK_PROCESS, into], options);
  if (code !== 0) throw new Error(output.trim());
  if (output.trim()) console.warn(output.trim());
}

/** Rebuilds an app for development whenever its source changes. The child is ready after its first build. */
export const watchApp = ({ folder }: Target): Child =>
  Child.ofNode([WEBPACK_PROCESS, '--watch'], { cwd: join(ROOT, folder) });
