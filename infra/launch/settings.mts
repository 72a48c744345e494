import { createRequire } from 'node:module';
import type * as Kit from '@ta/service-kit/settings';
import { LaunchError } from '../bootstrap/report.mjs';

const loadKit = (): typeof Kit => createRequire(import.meta.url)('@ta/service-kit/settings') as typeof Kit;

/** Checks settings with one of the services' own schemas, so the server must have been built. */
export function checkedWith<T>(schema: Parameters<typeof Kit.readSettings<T>>[0]): T {
  const kit = loadKit();
  try {
    return kit.readSettings(schema, {
      ...process.env,
      // These two are supplied later, by the private database and by the server itself.
      TA_MONGODB_URI: process.env.TA_MONGODB_URI || 'mongodb://127.0.0.1',
      TA_SERVICE_SECRET: '-'.repeat(32),
    });
  } catch (error) {
    throw error instanceof kit.SettingsError ? new LaunchError(error.message) : error;
  }
}

export const checkSettings = (): Kit.Settings => checkedWith(loadKit().Settings);
