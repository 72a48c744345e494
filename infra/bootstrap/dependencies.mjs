import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { CACHE, IS_PACKAGE, ROOT } from './paths.mjs';
import { LaunchError, progress, secondsSince } from './report.mjs';
import { run } from './run.mjs';

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} LockedPackages */

/** @param {string} file @returns {LockedPackages} */
const packagesIn = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages;

/**
 * Compares the lock file with npm's own record of its last finished install, so that a developer's
 * `npm install` counts too.
 */
function matchesLockFile() {
  try {
    const installed = packagesIn('node_modules/.package-lock.json');
    return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
      if (!path.includes('node_modules/')) return true;
      const found = installed[path];
      // Optional packages are mostly other platforms' binaries.
      if (!found) return wanted.optional === true;
      return found.version === wanted.version && existsSync(join(ROOT, path));
    });
  } catch {
    return false;
  }
}

export async function ensureDependencies() {
  if (IS_PACKAGE || matchesLockFile()) return;
  await withLock(join(CACHE, 'locks', 'dependencies'), 'installing dependencies', async () => {
    if (matchesLockFile()) return;
    progress('Installing dependencies with npm ci; the first time takes a minute or two');
    const startedAt = performance.now();
    // `npm run -w` leaves its choice of workspace in the environment, which would narrow the install.
    // `npm pack` leaves what would make this install prepare a package in its turn, or only pretend.
    const withheld = [
      'npm_config_workspace',
      'npm_config_workspaces',
      'npm_package_resolved',
      'npm_config_dry_run',
    ];
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.includes(name)));
    const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    const { code, output } = await run('npm', args, { env, capture: true });
    if (code !== 0) {
      console.error(output.trim());
      throw new LaunchError(
        'The dependencies could not be installed; mend what npm says above and try again.',
      );
    }
    progress(`Installed dependencies in ${secondsSince(startedAt)}`);
  });
}
