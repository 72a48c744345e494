import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';

const DESCRIPTION_FILE = 'release.json';

/** A version names a folder and is part of an address. */
export const Version = z.string().regex(/^[0-9A-Za-z][\w.-]{0,63}$/);

const Artifact = z.object({
  kind: z.enum(['remote', 'service']),
  name: z.string().regex(/^[a-z]+$/),
  version: Version,
  /** The SHA-256 of every other file, by path. */
  files: z.record(z.string(), z.string()),
});
export type Artifact = z.infer<typeof Artifact>;

export const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

async function digestsIn(folder: string): Promise<Artifact['files']> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => path !== DESCRIPTION_FILE);
  const digests: Artifact['files'] = {};
  for (const path of paths.sort()) digests[path] = digestOf(await readFile(join(folder, path)));
  return digests;
}

/** Turns a folder of built files into an artifact, by describing it. */
export async function sealArtifact(folder: string, identity: Omit<Artifact, 'files'>): Promise<void> {
  const artifact: Artifact = { ...identity, files: await digestsIn(folder) };
  await writeFile(join(folder, DESCRIPTION_FILE), JSON.stringify(artifact, null, 2));
}

/** Refuses a folder that is no artifact, or whose files have changed since it was built. */
export async function readArtifact(folder: string): Promise<Artifact> {
  let artifact: Artifact;
  try {
    artifact = Artifact.parse(JSON.parse(await readFile(join(folder, DESCRIPTION_FILE), 'utf8')));
  } catch {
    throw new Error(`${folder} is not a release: it has no readable ${DESCRIPTION_FILE}.`);
  }
  if (!isDeepStrictEqual(await digestsIn(folder), artifact.files))
    throw new Error(`The files in ${folder} differ from those that were built.`);
  return artifact;
}
