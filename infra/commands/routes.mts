import { runInstalled } from '../checks/programs.mts';

/** Rewrites docs/routes.md, from the same table that drives the access tests. */
export default function routes(): Promise<number> {
  return runInstalled('tsx', ['--conditions=ta-source', 'tests/routes/write-page.ts']);
}
