import { existsSync } from 'node:fs';
import { cp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { HOST_CONTRACT, ModuleManifest } from '@ta/contracts';
import { digestOf, readArtifact, type Artifact } from './artifact';
import {
  filesOf,
  publishedNames,
  readHistory,
  writeHistory,
  type Release,
  type ReleaseSettings,
} from './release-store';

export const ENTRY_FILE = 'mf-manifest.json';
const FETCH_TIMEOUT_MS = 10_000;

async function checkManifest(folder: string, { name, version }: Artifact): Promise<void> {
  const manifest = JSON.parse(await readFile(join(folder, 'module.json'), 'utf8')) as Partial<ModuleManifest>;
  // First, because another contract's manifest may well have another shape.
  if (manifest.hostContract !== HOST_CONTRACT) {
    throw new Error(
      `${name} ${version} was built for host contract ${manifest.hostContract}, and this shell has ${HOST_CONTRACT}.`,
    );
  }
  const [fault] = ModuleManifest.safeParse(manifest).error?.issues ?? [];
  if (fault) throw new Error(`The module.json of ${name} ${version} is wrong at "${fault.path.join('.')}".`);
}

/** Returns the address with its closing slash, once a browser could load this very build from it. */
async function checkUpload(
  { origins }: ReleaseSettings,
  artifact: Artifact,
  address: string,
): Promise<string> {
  const url = URL.parse(address.replace(/\/?$/, '/'));
  if (!url || !origins.includes(url.origin))
    throw new Error(`The origin of ${address} is not in TA_REMOTE_ORIGINS, so browsers would refuse it.`);

  const entry = new URL(ENTRY_FILE, url).href;
  const response = await fetch(entry, {
    // Some hosts send the CORS header only to a request that has an origin.
    headers: { origin: 'null' },
    redirect: 'error',
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  }).catch(() => null);
  if (!response?.ok || digestOf(await response.bytes()) !== artifact.files[ENTRY_FILE])
    throw new Error(`${entry} does not give this release's file; upload the folder first.`);
  if (!response.headers.has('access-control-allow-origin'))
    throw new Error(`${entry} is served without "Access-Control-Allow-Origin: *", which browsers need.`);
  return url.href;
}

async function keepFiles(store: ReleaseSettings, folder: string, artifact: Artifact): Promise<void> {
  const { name, version } = artifact;
  const kept = filesOf(store, name, version);
  if (existsSync(kept)) {
    if (isDeepStrictEqual(await readArtifact(kept), artifact)) return;
    throw new Error(`${name} ${version} was published before with other content; give it a new version.`);
  }
  // No version starts with a point.
  const arriving = filesOf(store, name, '.arriving');
  await rm(arriving, { recursive: true, force: true });
  await cp(folder, arriving, { recursive: true });
  await rename(arriving, kept);
}

/** Makes an artifact the remote that the next page load gets. With `url`, browsers load it from there. */
export async function publishRemote(store: ReleaseSettings, folder: string, url?: string): Promise<Artifact> {
  const artifact = await readArtifact(folder);
  if (artifact.kind !== 'remote')
    throw new Error(`${folder} is a service. Only a remote is published; a service is started.`);
  await checkManifest(folder, artifact);
  const release: Release = {
    version: artifact.version,
    url: url ? await checkUpload(store, artifact, url) : null,
  };
  await keepFiles(store, folder, artifact);
  const history = await readHistory(store, artifact.name);
  if (!isDeepStrictEqual(history.at(-1), release))
    await writeHistory(store, artifact.name, [...history, release]);
  return artifact;
}

/** Returns the release that is now in use, or nothing when that is the remote that came with the product. */
export async function rollBackRemote(store: ReleaseSettings, name: string): Promise<Release | undefined> {
  const history = (await publishedNames(store)).includes(name) ? await readHistory(store, name) : [];
  if (!history.pop()) throw new Error(`No release of "${name}" is published.`);
  await writeHistory(store, name, history);
  return history.at(-1);
}
