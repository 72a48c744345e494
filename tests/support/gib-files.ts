import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** GİB's schemas, rules and samples come with no licence, so they are read from outside the repository. */
export const GIB_FILES = resolve(__dirname, '../..', process.env.TA_TEST_UBL_TR ?? '../shared/turkey/ubl-tr');

/** Without the files its tests are skipped, and `npm test` excuses a skip under this heading. */
export function describeWithGibFiles(name, tests) {
  if (existsSync(GIB_FILES)) describe(name, tests);
  else describe.skip(`[GİB's files are absent] ${name}`, tests);
}
