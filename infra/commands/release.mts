import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Release } from '@ta/gateway/releases';
import { withLock } from '../bootstrap/lock.mjs';
import { IS_PACKAGE, ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { pathFromUser } from '../bootstrap/usage.mjs';
import { buildStale } from '../build/build.mts';
import { appTargets, serverTargets, targetNamed } from '../build/targets.mts';
import { checkedWith } from '../launch/settings.mts';
import { buildArtifact } from '../release/build-artifact.mts';
import { releaseKit } from '../release/release-kit.mts';

const PROGRAM = IS_PACKAGE ? 'ticari-asistan release' : 'npm run release --';
const VERBS = [
  // A package has no sources and no compiler.
  ...(IS_PACKAGE ? [] : ['build <remote or services/name> [--as <version>]']),
  'publish <folder> [--url <where it was uploaded>]',
  'rollback <remote>',
  'list',
];
const USAGE = `Usage: ${VERBS.map((verb) => `${PROGRAM} ${verb}`).join('\n       ')}`;

const describe = (release: Release | undefined): string =>
  release ? `${release.version}${release.url ? ` from ${release.url}` : ''}` : 'as it came with the product';

async function perform(args: string[]): Promise<string> {
  const options = { as: { type: 'string' }, url: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [verb, subject, ...extra] = positionals;
  if (extra.length > 0 || (verb === 'list') === Boolean(subject)) throw new LaunchError(USAGE);

  const artifact = pathFromUser(subject ?? '.', 'release');
  // Relative settings start at the checkout, as they do for the server.
  process.chdir(ROOT);
  await buildStale(serverTargets());
  const { publishedRemotes, publishRemote, ReleaseSettings, rollBackRemote } = releaseKit();
  const store = checkedWith(ReleaseSettings);
  const alone = <T,>(change: () => Promise<T>): Promise<T> =>
    withLock(join(store.folder, 'lock'), 'publishing', change);

  if (verb === 'build' && subject && !IS_PACKAGE) {
    const releasable = [...appTargets(), ...serverTargets()].filter(({ folder }) =>
      /^(mfe-|services\/)/.test(folder),
    );
    return buildArtifact(targetNamed(subject, releasable), values.as);
  }
  if (verb === 'publish' && subject) {
    const { name, version } = await alone(() => publishRemote(store, artifact, values.url));
    return `${name} is now ${version}`;
  }
  if (verb === 'rollback' && subject) {
    const name = subject.replace(/^mfe-/, '');
    return `${name} is now ${describe(await alone(() => rollBackRemote(store, name)))}`;
  }
  if (verb !== 'list') throw new LaunchError(USAGE);
  const lines = (await publishedRemotes(store)).map(
    ([name, history]) => `${name}: ${describe(history.at(-1))}`,
  );
  return lines.join('\n') || 'Every remote is as it came with the product';
}

export default async function release(args: string[]): Promise<number> {
  // A bad option, a failed build and a refused release each explain themselves.
  const said = await perform(args).catch((error: unknown) => {
    throw new LaunchError((error as Error).message);
  });
  console.log(said);
  return 0;
}
