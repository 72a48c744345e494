import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { progress } from '../bootstrap/report.mjs';
import { buildStale } from '../build/build.mts';
import { allTargets } from '../build/targets.mts';
import { checkDependencies } from '../package/dependencies.mts';
import { stagePackage } from '../package/stage.mts';

/** What `npm pack`, and an install from Git, run through the `prepare` script. */
export default async function preparePackage(): Promise<number> {
  checkDependencies();
  await buildStale(allTargets());
  await stagePackage(join(ROOT, 'dist/package'));
  progress('Prepared the package');
  return 0;
}
