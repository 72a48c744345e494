import { LaunchError } from '../bootstrap/report.mjs';
import test from './test.mts';

const USUAL_FAULTS = '200';

/** `npm run test:faults -- [faults] [seed]`: the long form of the day that `npm test` plays briefly. */
export default function faults([count = USUAL_FAULTS, seed = '1', ...others]: string[]): Promise<number> {
  if (!/^[1-9]\d{0,3}$/.test(count) || others.length > 0)
    throw new LaunchError('Usage: npm run test:faults -- [faults, up to 9999] [seed]');
  Object.assign(process.env, { TA_TEST_FAULTS: count, TA_TEST_SEED: seed, TA_REQUIRE_ALL_SUITES: 'true' });
  return test(['kafka', 'tests/faults', '--verbose']);
}
