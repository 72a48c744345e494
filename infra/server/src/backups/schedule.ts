import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@ta/service-kit';
import { Installation } from '../installation';
import { PARTIAL } from './archive';
import { noteIssued } from './issued-numbers';
import type { BackupSettings } from './settings';
import { backupFileIn, takeBackup } from './take-backup';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const RETRY_MS = 15 * MINUTE_MS;

/** This installation's automatic backups, latest first. One dated in the future comes of a wrong clock, and is left alone. */
async function listAutomatic(
  folder: string,
  prefix: string,
  now: Date,
): Promise<{ file: string; at: number }[]> {
  const pattern = new RegExp(`^${prefix}-(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)Z-auto\\.backup$`);
  return (await readdir(folder))
    .filter((name) => pattern.test(name))
    .map((name) => ({
      file: join(folder, name),
      at: Date.parse(name.replace(pattern, '$1-$2-$3T$4:$5:$6Z')),
    }))
    .filter(({ at }) => at <= now.getTime())
    .sort((a, b) => b.at - a.at);
}

/** What a killed backup left. One that is being written has been touched within the hour. */
async function removeAbandoned(folder: string, now: Date): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.endsWith(PARTIAL) || !/\.(backup|json)\.[0-9a-f]{8}\./.test(name)) continue;
    const file = join(folder, name);
    if ((await stat(file)).mtimeMs < now.getTime() - HOUR_MS) await rm(file, { force: true });
  }
}

/** Takes a backup if the latest is old enough, and only then deletes those beyond the number to keep. Returns its file. */
export async function takeDueBackup(
  installation: Installation,
  { folder, TA_BACKUP_INTERVAL_HOURS, TA_BACKUP_KEEP }: BackupSettings,
  now: Date,
  signal?: AbortSignal,
): Promise<string | null> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const earlier = await listAutomatic(folder, installation.prefix, now);
  if (earlier[0] && now.getTime() - earlier[0].at < TA_BACKUP_INTERVAL_HOURS * HOUR_MS) return null;

  await removeAbandoned(folder, now);
  const file = backupFileIn(folder, installation.prefix, now, 'auto');
  await takeBackup(installation, file, signal);
  for (const old of earlier.slice(TA_BACKUP_KEEP - 1)) await rm(old.file, { force: true });
  return file;
}

/**
 * Each minute, notes the numbers issued and takes a backup if one is due. The folder itself is the schedule's
 * memory, so a machine that was off catches up. The returned function stops it.
 */
export function startBackups(settings: BackupSettings, tickMs = MINUTE_MS): () => Promise<void> {
  if (settings.TA_BACKUP_INTERVAL_HOURS === 0) return () => Promise.resolve();
  const installation = new Installation(settings);
  const log = createLogger('backups', settings);
  const stopping = new AbortController();
  const { signal } = stopping;

  /** Repeats `work` until stopped, resting longer after a failure. */
  async function repeat(failure: string, retryMs: number, work: () => Promise<void>): Promise<void> {
    let restMs = tickMs;
    while (await sleep(restMs, true, { signal }).catch(() => false)) {
      restMs = tickMs;
      await work().catch((error: unknown) => {
        if (!signal.aborted) log.error({ err: error }, failure);
        restMs = retryMs;
      });
    }
  }

  const note = (): Promise<void> => noteIssued(installation, settings.folder);
  const running = [
    repeat('The issued numbers could not be noted', tickMs, note),
    repeat('The backup failed, and will be tried again in 15 minutes', RETRY_MS, async () => {
      const file = await takeDueBackup(installation, settings, new Date(), signal);
      if (file) log.info({ file }, 'Took a backup');
    }),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(running);
    await note().catch((error: unknown) =>
      log.error({ err: error }, 'The issued numbers could not be noted'),
    );
    await installation.client.close();
  };
}
