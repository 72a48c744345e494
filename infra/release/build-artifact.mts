import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { bundleApp } from '../build/bundle-app.mts';
import { fingerprintOf } from '../build/freshness.mts';
import { shortNameOf, type Target } from '../build/targets.mts';
import { gatherService, serviceInputs } from './gather-service.mts';
import { releaseKit } from './release-kit.mts';

/** The workspace's version and a digest of its sources, so that the same code always gets the same name. */
function versionOf(target: Target): string {
  const { version } = JSON.parse(readFileSync(join(ROOT, target.folder, 'package.json'), 'utf8')) as {
    version: string;
  };
  const inputs = target.kind === 'app' ? target.inputs : serviceInputs(target);
  return `${version}-${fingerprintOf(inputs).slice(0, 8)}`;
}

/** Builds one remote or service into a folder of its own under `releases/`, and returns that folder. */
export async function buildArtifact(target: Target, version = versionOf(target)): Promise<string> {
  const { sealArtifact, Version } = releaseKit();
  if (!Version.safeParse(version).success)
    throw new LaunchError('A version is up to 64 letters, digits, points, hyphens and underscores.');
  const name = shortNameOf(target);
  const isRemote = target.kind === 'app';
  const folder = join(ROOT, 'releases', `${isRemote ? 'mfe' : 'service'}-${name}-${version}`);
  if (existsSync(folder)) throw new LaunchError(`${folder} exists, and a release never changes.`);

  const unfinished = join(dirname(folder), `.unfinished-${process.pid}`);
  mkdirSync(unfinished, { recursive: true });
  try {
    // Not through the remote's `dist`, from which open tabs may be loading their chunks.
    await (isRemote ? bundleApp(target, unfinished) : gatherService(target, unfinished));
    await sealArtifact(unfinished, { kind: isRemote ? 'remote' : 'service', name, version });
    renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}
