import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE, ROOT } from '../bootstrap/paths.mjs';
import type { Target } from './targets.mts';

const NOT_SOURCE = /^(\..*|dist|node_modules)$|\.test\.\w+$/;

/** The files at or under a path, relative to the root, without tests, build output and hidden files. */
export function filesAt(path: string): string[] {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

export function fingerprintOf(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt)) {
    const content = readFileSync(join(ROOT, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

const stampFileOf = ({ folder }: Target): string => join(CACHE, 'built', folder);

/** Covers the output as well, so a `dist` that was deleted, or overwritten by watch mode, is stale. */
const stampOf = ({ folder }: Target, inputs: string): string =>
  `${inputs} ${fingerprintOf([join(folder, 'dist')])}`;

export function isFresh(target: Target): boolean {
  const file = stampFileOf(target);
  return existsSync(file) && readFileSync(file, 'utf8') === stampOf(target, fingerprintOf(target.inputs));
}

/** Runs a build, and counts the target as fresh only when it finished. */
export async function recordBuild(target: Target, build: () => Promise<void>): Promise<void> {
  const file = stampFileOf(target);
  rmSync(file, { force: true });
  // Read first, so that a file saved during the build leaves the target stale.
  const inputs = fingerprintOf(target.inputs);
  await build();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stampOf(target, inputs));
}
