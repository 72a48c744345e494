import { findChromium } from '../checks/chromium.mts';
import { runInstalled } from '../checks/programs.mts';

/** `npm run bench -- [scenario…]`; docs/performance.md describes them. */
export default async function bench(args: string[]): Promise<number> {
  if (args.length === 0 || args.includes('browser')) process.env.TA_CHROMIUM = await findChromium();
  return runInstalled('tsx', ['tests/bench/run.ts', ...args]);
}
