// The backup schedule as a process of its own, beside services that run separately. One is enough.
import { startBackups } from './backups/schedule';
import { readBackupSettings } from './backups/settings';

try {
  const settings = readBackupSettings(process.env);
  const stop = startBackups(settings);
  let stopping: Promise<void> | undefined;
  const leave = (): void => void (stopping ??= stop().finally(() => process.exit(0)));
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, leave);
  console.log(
    settings.TA_BACKUP_INTERVAL_HOURS > 0 ? `backups go to ${settings.folder}` : 'backups are switched off',
  );
  process.send?.('ready');
  // With backups switched off it stays too, or a supervisor would start it again for ever.
  setInterval(() => undefined, 2 ** 30);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
