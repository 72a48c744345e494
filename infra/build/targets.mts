import { existsSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';

/** A workspace that is built into its own `dist`. */
export interface Target {
  kind: 'server' | 'app';
  /** Relative to the root, like the inputs. */
  folder: string;
  /** The files and folders whose content decides what the build gives. */
  inputs: string[];
}

export const WEBPACK_CONFIG = 'webpack.config.mts';

const SERVER_SOURCES = [
  'packages/{domain,contracts,service-kit,table-reader}/src',
  'services/*/src',
  'infra/server/src',
];
const BROWSER_PACKAGES = ['domain', 'contracts', 'ui', 'module-kit'].map((name) => `packages/${name}`);
const TOOLCHAIN = ['package-lock.json', 'infra/build'];

const foldersWith = (patterns: string[]): string[] => globSync(patterns, { cwd: ROOT }).map(dirname).sort();

export const serverTargets = (): Target[] =>
  foldersWith(SERVER_SOURCES).map((folder) => ({
    kind: 'server',
    folder,
    inputs: [join(folder, 'src'), '.swcrc', ...TOOLCHAIN],
  }));

export const appTargets = (): Target[] =>
  foldersWith([`{shell,mfe-*}/${WEBPACK_CONFIG}`]).map((folder) => ({
    kind: 'app',
    folder,
    inputs: [folder, ...BROWSER_PACKAGES, ...TOOLCHAIN],
  }));

export const allTargets = (): Target[] => [...serverTargets(), ...appTargets()];

export const shortNameOf = ({ folder }: Target): string => basename(folder).replace(/^mfe-/, '');

/** Finds a target by folder or short name. `sales` is the remote; its service is `services/sales`. */
export function targetNamed(name: string, among: Target[] = [...appTargets(), ...serverTargets()]): Target {
  const target = among.find((each) => [each.folder, shortNameOf(each)].includes(name.replace(/\/$/, '')));
  if (target) return target;
  if (existsSync(join(ROOT, `mfe-${name}`))) throw new LaunchError(`mfe-${name} has no ${WEBPACK_CONFIG}.`);
  throw new LaunchError(`"${name}" is not one of ${among.map(({ folder }) => folder).join(', ')}.`);
}
