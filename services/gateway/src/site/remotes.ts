import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ModuleManifest, type Remote } from '@ta/contracts';
import type { Gateway } from '../gateway';
import { ENTRY_FILE } from '../releases/publish';
import { filesOf, publishedNames, readHistory } from '../releases/release-store';

const FOLDER_PREFIX = 'mfe-';

/** No remote's name has an underscore. */
export const PUBLISHED_URL = '/mfe/_published/';
export const builtInUrl = (name: string): string => `/mfe/${name}/`;
export const builtInFolder = (webRoot: string, name: string): string =>
  join(webRoot, FOLDER_PREFIX + name, 'dist');

export function builtInNames(webRoot: string): string[] {
  return readdirSync(webRoot).flatMap((folder) =>
    folder.startsWith(FOLDER_PREFIX) ? [folder.slice(FOLDER_PREFIX.length)] : [],
  );
}

async function describeRemote({ webRoot, releases }: Gateway, name: string): Promise<Remote[]> {
  const release = (await readHistory(releases, name)).at(-1);
  // A remote that only ever came by publishing is gone once it is rolled back.
  if (!release && !builtInNames(webRoot).includes(name)) return [];
  const [folder, url] = release
    ? [filesOf(releases, name, release.version), release.url ?? `${PUBLISHED_URL}${name}/${release.version}/`]
    : [builtInFolder(webRoot, name), builtInUrl(name)];
  const manifest = ModuleManifest.parse(JSON.parse(await readFile(join(folder, 'module.json'), 'utf8')));
  return [{ ...manifest, entry: url + ENTRY_FILE }];
}

/** Read on every request, so a remote that is rebuilt, published or rolled back is picked up without a restart. */
export async function listRemotes(gateway: Gateway): Promise<Remote[]> {
  const names = new Set([...builtInNames(gateway.webRoot), ...(await publishedNames(gateway.releases))]);
  const remotes = await Promise.all(
    [...names].map((name) =>
      describeRemote(gateway, name).catch((error: unknown) => {
        gateway.log.warn({ err: error, remote: name }, 'A remote has no readable manifest and is left out');
        return [];
      }),
    ),
  );
  return remotes.flat();
}
