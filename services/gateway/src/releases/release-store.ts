import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { Version } from './artifact';

const HISTORY_SUFFIX = '.json';

const Origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);

export const ReleaseSettings = z
  .object({
    TA_DATA_DIR: z.string().default('.data'),
    TA_REMOTES_DIR: z.string().optional(),
    TA_REMOTE_ORIGINS: z
      .string()
      .transform((list) => list.split(',').map((origin) => origin.trim()))
      .pipe(z.array(Origin))
      .default([]),
  })
  .transform(({ TA_DATA_DIR, TA_REMOTES_DIR, TA_REMOTE_ORIGINS }) => ({
    folder: resolve(TA_REMOTES_DIR ?? join(TA_DATA_DIR, 'remotes')),
    /** Where else than this site a remote may be loaded from. */
    origins: TA_REMOTE_ORIGINS,
  }));
export type ReleaseSettings = z.infer<typeof ReleaseSettings>;

/** `url` is the release's folder on another origin, or null when the gateway serves it. */
const Release = z.object({ version: Version, url: z.url().nullable() });
export type Release = z.infer<typeof Release>;

/** Every release that was ever published stays here, since an open tab may still ask for its chunks. */
export const filesRoot = ({ folder }: ReleaseSettings): string => join(folder, 'files');

export const filesOf = (store: ReleaseSettings, name: string, version: string): string =>
  join(filesRoot(store), name, version);

function orWhenMissing<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === 'ENOENT') return fallback;
    throw error;
  };
}

/** Oldest first; the last one is in use. With none, the remote that came with the product is. */
export async function readHistory({ folder }: ReleaseSettings, name: string): Promise<Release[]> {
  const text = await readFile(join(folder, name + HISTORY_SUFFIX), 'utf8').catch(orWhenMissing('[]'));
  return z.array(Release).parse(JSON.parse(text));
}

export async function writeHistory(
  { folder }: ReleaseSettings,
  name: string,
  history: Release[],
): Promise<void> {
  const file = join(folder, name + HISTORY_SUFFIX);
  await mkdir(folder, { recursive: true });
  // Renamed into place, so that a request never reads half of it.
  await writeFile(`${file}.next`, JSON.stringify(history, null, 2), { flush: true });
  await rename(`${file}.next`, file);
}

export async function publishedNames({ folder }: ReleaseSettings): Promise<string[]> {
  const files = await readdir(folder).catch(orWhenMissing<string[]>([]));
  return files
    .filter((file) => file.endsWith(HISTORY_SUFFIX))
    .map((file) => file.slice(0, -HISTORY_SUFFIX.length));
}

export async function publishedRemotes(
  store: ReleaseSettings,
): Promise<[name: string, history: Release[]][]> {
  const names = await publishedNames(store);
  return Promise.all(names.map(async (name) => [name, await readHistory(store, name)]));
}
