import { createRequire } from 'node:module';
import type * as Kit from '@ta/service-kit/settings';
import { LaunchError } from '../bootstrap/report.mjs';

/** Checks the settings with the services' own schema, so the server must have been built. */
export function checkSettings(): Kit.Settings {
  const kit = createRequire(import.meta.url)('@ta/service-kit/settings') as typeof Kit;
  try {
    return kit.readSettings(kit.Settings, {
      ...process.env,
      // These two are supplied later, by the private database and by the server itself.
      TA_MONGODB_URI: process.env.TA_MONGODB_URI || 'mongodb://127.0.0.1',
      TA_SERVICE_SECRET: '-'.repeat(32),
    });
  } catch (error) {
    throw error instanceof kit.SettingsError ? new LaunchError(error.message) : error;
  }
}
