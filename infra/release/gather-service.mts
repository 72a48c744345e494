import { cpSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { buildStale } from '../build/build.mts';
import { serverTargets, targetNamed, type Target } from '../build/targets.mts';

/** `npm ci` checks the lock file against every workspace, so each one's description comes along. */
const INSTALL_FILES = [
  '{package.json,package-lock.json,.npmrc}',
  '{packages/*,services/*,shell,mfe-*,infra/server}/package.json',
];

/** The service and what all services stand on, and no other service. The gateway brings the shell. */
function partsOf(service: Target): Target[] {
  const shared = serverTargets().filter(({ folder }) => !folder.startsWith('services/'));
  return [service, ...shared, ...(service.folder === 'services/gateway' ? [targetNamed('shell')] : [])];
}

export const serviceInputs = (service: Target): string[] => partsOf(service).flatMap(({ inputs }) => inputs);

export async function gatherService(service: Target, into: string): Promise<void> {
  const parts = partsOf(service);
  await buildStale(parts);
  const paths = [
    ...globSync(INSTALL_FILES, { cwd: ROOT }),
    ...parts.map(({ folder }) => join(folder, 'dist')),
  ];
  for (const path of paths) cpSync(join(ROOT, path), join(into, path), { recursive: true });
}
