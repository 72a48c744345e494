import { progress } from '../bootstrap/report.mjs';
import { buildStale } from '../build/build.mts';
import { allTargets, targetNamed } from '../build/targets.mts';

export default async function build(names: string[]): Promise<number> {
  const built = await buildStale(names.length > 0 ? names.map((name) => targetNamed(name)) : allTargets());
  if (built.length === 0) progress('Already up to date');
  return 0;
}
