import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { readSettings, Settings, type Environment } from '@ta/service-kit';
import * as z from 'zod';

const OwnSettings = z.object({
  TA_DATA_DIR: z.string().default('.data'),
  TA_BACKUP_DIR: z.string().optional(),
  TA_BACKUP_INTERVAL_HOURS: z.coerce.number().min(0).max(8760).default(24),
  TA_BACKUP_KEEP: z.coerce.number().int().min(1).max(10_000).default(14),
});

export type BackupSettings = Settings & z.infer<typeof OwnSettings> & { folder: string };

export function readBackupSettings(environment: Environment): BackupSettings {
  const own = readSettings(OwnSettings, environment);
  return {
    // Backups call no service, so they need no shared secret.
    ...readSettings(Settings, { ...environment, TA_SERVICE_SECRET: randomBytes(32).toString('hex') }),
    ...own,
    folder: resolve(own.TA_BACKUP_DIR ?? resolve(own.TA_DATA_DIR, 'backups')),
  };
}
