import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { usageError } from '../bootstrap/usage.mjs';
import { buildStale } from '../build/build.mts';
import { serverTargets } from '../build/targets.mts';
import { Child } from '../launch/child.mts';
import { withDatabase } from '../launch/database.mts';
import { checkSettings } from '../launch/settings.mts';

const SCRIPT = join(ROOT, 'infra/server/dist/create-admin.js');

export default async function createAdmin(args: string[]): Promise<number> {
  if (args.length !== 1) throw usageError('create-admin');
  await buildStale(serverTargets());
  checkSettings();
  return withDatabase(async (uri) => {
    const script = Child.ofNode([SCRIPT, ...args], {
      cwd: ROOT,
      env: { ...process.env, TA_MONGODB_URI: uri },
    });
    return (await script.ended) === 'exit code 0' ? 0 : 1;
  });
}
