export { startEmbedded, type Embedded } from './embedded';
export { SERVICES } from './services';
export { ensureSampleCompany } from './sample/ensure-sample-company';
export { Installation } from './installation';
export { writeArchive } from './backups/archive';
export { startBackups, takeDueBackup } from './backups/schedule';
export { readBackupSettings } from './backups/settings';
export { readSnapshot } from './backups/snapshot';
