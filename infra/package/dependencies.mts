import { LaunchError } from '../bootstrap/report.mjs';
import { serverTargets } from '../build/targets.mts';
import { manifestIn } from './manifests.mts';

const externalsOf = (folder: string): string[] =>
  Object.entries(manifestIn(folder).dependencies ?? {})
    .filter(([name]) => !name.startsWith('@ta/'))
    .map(([name, version]) => `${name}@${version}`);

/** npm installs no workspaces from a package, so the root's dependencies must repeat exactly the server's. */
export function checkDependencies(): void {
  const needed = [...new Set(serverTargets().flatMap(({ folder }) => externalsOf(folder)))];
  const listed = externalsOf('.');
  const missing = needed.filter((each) => !listed.includes(each));
  const unused = listed.filter((each) => !needed.includes(each)).map((each) => each.replace(/@[^@]*$/, ''));
  if (missing.length + unused.length === 0) return;
  const mend =
    missing.length > 0 ? `install --save-prod ${missing.join(' ')}` : `uninstall ${unused.join(' ')}`;
  throw new LaunchError(
    `The root's dependencies differ from those of the server's workspaces; run: npm ${mend}`,
  );
}
