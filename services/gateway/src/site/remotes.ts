import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ModuleManifest, type Remote } from '@ta/contracts';
import type { Gateway } from '../gateway';

const FOLDER_PREFIX = 'mfe-';

export const remoteUrl = (name: string): string => `/mfe/${name}/`;
export const remoteFolder = (webRoot: string, name: string): string =>
  join(webRoot, FOLDER_PREFIX + name, 'dist');

export function remoteNames(webRoot: string): string[] {
  return readdirSync(webRoot).flatMap((folder) =>
    folder.startsWith(FOLDER_PREFIX) ? [folder.slice(FOLDER_PREFIX.length)] : [],
  );
}

/** Read on every request, so a remote that is rebuilt is picked up without a restart. */
export async function listRemotes({ webRoot, log }: Gateway): Promise<Remote[]> {
  const remotes = await Promise.all(
    remoteNames(webRoot).map(async (name): Promise<Remote[]> => {
      try {
        const manifest = ModuleManifest.parse(
          JSON.parse(await readFile(join(remoteFolder(webRoot, name), 'module.json'), 'utf8')),
        );
        return [{ ...manifest, entry: `${remoteUrl(name)}mf-manifest.json` }];
      } catch (error) {
        log.warn({ err: error, remote: name }, 'A remote has no readable manifest and is left out');
        return [];
      }
    }),
  );
  return remotes.flat();
}
