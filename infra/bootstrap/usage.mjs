import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { IS_PACKAGE, PACKAGE_MARK, ROOT, TOOLS } from './paths.mjs';
import { LaunchError } from './report.mjs';

/** The commands that a package has too, each with its arguments and what it does. */
export const PRODUCT_COMMANDS = {
  start: ['', 'Run the product, and print its address'],
  'create-admin': ['<email>', 'Create a super admin, and print a one-time password'],
  backup: ['[file or folder]', 'Write one snapshot of all data, whether or not the product runs'],
  restore: ['<file>', 'Fill an empty data folder, or empty databases, from a backup'],
  check: ['', "Reconcile every company's books; exits with 1 if any disagree"],
  release: ['<verb>', 'Change a remote while running: publish <folder>, rollback <remote> or list'],
};

/** @returns {string} */
export const readVersion = () =>
  JSON.parse(readFileSync(join(ROOT, IS_PACKAGE ? PACKAGE_MARK : 'package.json'), 'utf8')).version;

/** @param {keyof typeof PRODUCT_COMMANDS} command */
export function usageError(command) {
  const [args] = PRODUCT_COMMANDS[command];
  const line = IS_PACKAGE
    ? `ticari-asistan ${command} ${args}`
    : `npm run ${command}${args && ` -- ${args}`}`;
  return new LaunchError(`Usage: ${line.trim()}`);
}

/** @param {string[]} otherCommands those that only a checkout has */
export function helpText(otherCommands) {
  /** @param {string} name @param {string} meaning */
  const row = (name, meaning) => `  ${name.padEnd(26)}${meaning}`;
  const data = resolve(ROOT, process.env.TA_DATA_DIR || '.data');
  return [
    `Ticari Asistan ${readVersion()}, a multi-company ERP`,
    '\nUsage: ticari-asistan <command>\n',
    ...Object.entries(PRODUCT_COMMANDS).map(([name, [args, does = '']]) => row(`${name} ${args}`, does)),
    row('--help', 'Print this text'),
    row('--version', 'Print the version'),
    ...(IS_PACKAGE ? [] : [`\nIn a checkout also: ${otherCommands.join(', ')}`]),
    '\nSettings are environment variables. The main ones:\n',
    row('TA_PORT, TA_HOST', 'Where to listen; 3000 on 127.0.0.1 unless set'),
    row('TA_DATA_DIR', `The data folder; now ${data}`),
    row('TA_TOOLS_DIR', `Where a fetched Node and MongoDB go; now ${TOOLS}`),
    row('TA_BACKUP_DIR', 'Where the daily backups go; "backups" in the data folder unless set'),
    row('TA_MONGODB_URI', 'Your own MongoDB replica set, in place of the private one'),
    row('TA_DEMO', '"false" leaves out the sample company'),
    `\nAll of them: ${resolve(ROOT, IS_PACKAGE ? '../..' : '.', 'docs/configuration.md')}`,
  ].join('\n');
}

/**
 * A path as its typist meant it. `npm run` moves to the root first, and notes where it came from.
 * @param {string} path
 * @param {string} command
 */
export function pathFromUser(path, command) {
  const from = (process.env.npm_lifecycle_event === command && process.env.INIT_CWD) || '.';
  return resolve(from, path) + (path.endsWith('/') ? '/' : '');
}
