import { runInstalled } from '../checks/programs.mts';

/** `npm run bench -- [scenario…]`; docs/performance.md describes them. */
export default function bench(args: string[]): Promise<number> {
  return runInstalled('tsx', ['tests/bench/run.ts', ...args]);
}
