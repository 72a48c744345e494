import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { run } from '../bootstrap/run.mjs';

/** The native compiler is several times faster. ESLint needs the older one's API, so both are installed. */
const TSC = join(ROOT, 'node_modules/typescript-native/bin/tsc');

export default async function typecheck(): Promise<number> {
  const server = await run(process.execPath, [TSC, '-p', 'tsconfig.server.json']);
  const web = await run(process.execPath, [TSC, '-p', 'tsconfig.web.json']);
  return server.code || web.code;
}
