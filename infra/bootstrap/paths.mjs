import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
export const CACHE = join(ROOT, '.cache');

/** Only an installed package has this file. It is already built, and its folder goes at the next install. */
export const PACKAGE_MARK = 'packaged.json';
export const IS_PACKAGE = existsSync(join(ROOT, PACKAGE_MARK));

// Folders otherwise start at the root, which for a package would put the books inside node_modules.
if (IS_PACKAGE) {
  const { env } = process;
  env.TA_DATA_DIR ||= join(env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'ticari-asistan');
  env.TA_TOOLS_DIR ||= join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ticari-asistan');
  for (const [name, path] of Object.entries(env)) {
    if (/^TA_\w+_(DIR|FILE)$/.test(name) && path) env[name] = resolve(path);
  }
}

export const TOOLS = resolve(ROOT, process.env.TA_TOOLS_DIR || '.tools');

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Every program of this name on PATH, in PATH's order.
 * @param {string} name
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).filter(isExecutable);
}
