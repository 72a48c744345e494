// What the operator's commands do once the launcher has found the database. They print their own reports.
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '@ta/contracts';
import type { Environment } from '@ta/service-kit';
import type { SoundBackup } from './backups/inspect';
import { noteIssued, readIssued, readNoted } from './backups/issued-numbers';
import { printable, warnOfNumbers } from './backups/numbers-warning';
import { restoreBackup } from './backups/restore';
import { readBackupSettings } from './backups/settings';
import { backupFileIn, takeBackup } from './backups/take-backup';
import { Installation } from './installation';
import { reconcileAll, type CompanyReport } from './reconcile-all';

export { DataError, SettingsError } from '@ta/service-kit';
export { inspectBackup } from './backups/inspect';

/** Writes to `target`, which may be a folder, or else to the backup folder. */
export async function backUp(
  environment: Environment,
  target?: string,
  signal?: AbortSignal,
): Promise<string> {
  const settings = readBackupSettings(environment);
  const isFolder = target?.endsWith('/') || (await stat(target ?? '').catch(() => null))?.isDirectory();
  const file =
    target && !isFolder
      ? target
      : backupFileIn(target ?? settings.folder, settings.TA_DATABASE_PREFIX, new Date(), 'manual');
  await Installation.use(settings, async (installation) => {
    await takeBackup(installation, file, signal);
    if (file !== target) await noteIssued(installation, dirname(file));
  });
  const megabytes = (await stat(file)).size / 1e6;
  console.log(`Backed up to ${file} (${Math.max(megabytes, 0.1).toFixed(1)} MB)`);
  return file;
}

export async function restore(
  environment: Environment,
  backup: SoundBackup,
  signal?: AbortSignal,
): Promise<void> {
  const settings = readBackupSettings(environment);
  const held = await Installation.use(settings, async (installation) => {
    await restoreBackup(installation, backup, signal);
    return readIssued(installation);
  });
  console.log(`Restored the data as it was at ${backup.takenAt.toISOString()}`);
  const noted = await Promise.all([dirname(backup.file), settings.folder].map(readNoted));
  // What was noted earlier and is not in the backup, such as a deleted company's series, was not lost with it.
  const since = noted.flat().filter(({ seenAt }) => seenAt >= backup.takenAt);
  console.warn(`\n${warnOfNumbers(held, since)}\n`);
}

function faultsOf({ result }: CompanyReport): string[] {
  if (result instanceof Refusal) return [`could not be recounted: ${result.message}`];
  return result.checks
    .filter(({ ok }) => !ok)
    .flatMap(({ name, expected, actual, problems }) => [
      `${name}: ${expected === null ? 'a service did not answer' : `expected ${expected}, found ${actual ?? ''}`}`,
      ...problems.map(({ subject, text }) => `  ${subject ? `${subject.label}: ` : ''}${text}`),
    ]);
}

/** True when every company's books agree. */
export async function check(environment: Environment, signal?: AbortSignal): Promise<boolean> {
  await Installation.use(readBackupSettings(environment), (installation) => installation.checkHasData());
  let [total, failed] = [0, 0];
  for await (const report of reconcileAll(environment)) {
    const faults = faultsOf(report);
    total += 1;
    if (faults.length > 0) failed += 1;
    console.log(`${faults.length > 0 ? 'FAILED' : 'ok    '}  ${printable(report.name)} (${report.id})`);
    for (const fault of faults) console.log(`          ${printable(fault)}`);
    signal?.throwIfAborted();
  }
  console.log(`${total} ${total === 1 ? 'company' : 'companies'} checked, ${failed} failed`);
  return failed === 0;
}
