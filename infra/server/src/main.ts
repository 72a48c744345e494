// The embedded server: the gateway and every service in one process. The launcher starts it.
import { SAMPLE_LOGIN } from '@ta/contracts';
import { DataError, SettingsError, type Settings } from '@ta/service-kit';
import { startBackups } from './backups/schedule';
import { readBackupSettings } from './backups/settings';
import { startEmbedded, type Embedded } from './embedded';
import { offerSampleCompany } from './sample/ensure-sample-company';

/** Past this, work in progress is left to roll back, as it would after a crash. */
const STOP_PATIENCE_MS = 10_000;
const NOTICEABLE_MS = 1_000;

let running: Embedded | undefined;
let stopBackups: (() => Promise<void>) | undefined;
let isStopping = false;

async function main(): Promise<void> {
  const backupSettings = readBackupSettings(process.env);
  const embedded = await startEmbedded(process.env);
  const { settings } = embedded;
  if (settings.TA_DEMO) {
    const notice = setTimeout(console.log, NOTICEABLE_MS, '› Writing the sample company; this happens once');
    await offerSampleCompany(embedded.gateway);
    clearTimeout(notice);
  }
  embedded.gateway.markReady();
  running = embedded;
  stopBackups = startBackups(backupSettings);
  announce(settings.TA_PUBLIC_URL ?? embedded.gateway.url, settings);
}

function announce(url: string, { TA_DEMO }: Settings): void {
  const lines = [`Ticari Asistan is ready at ${url}`];
  if (TA_DEMO) lines.push(`Sample company: ${SAMPLE_LOGIN.email} / ${SAMPLE_LOGIN.password}`);
  console.log(`\n${[...lines, 'Ctrl+C stops it.'].map((line) => `  ${line}\n`).join('')}`);
}

function stop(): void {
  if (isStopping) return;
  isStopping = true;
  // Every step of starting can be repeated, so a start that is under way is simply dropped.
  if (!running) process.exit(0);
  setTimeout(() => process.exit(0), STOP_PATIENCE_MS);
  running
    .stop()
    .then(stopBackups)
    .then(() => process.exit(0), fail);
}

function fail(error: unknown): never {
  const { code, port } = error as { code?: string; port?: number };
  if (code === 'EADDRINUSE') {
    console.error(
      `Port ${String(port)} is already in use; stop what uses it or set TA_PORT to another port.`,
    );
  } else {
    console.error(error instanceof SettingsError || error instanceof DataError ? error.message : error);
  }
  process.exit(1);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
// The launcher was killed, and its database is going with it.
process.on('disconnect', () => process.exit(1));
main().catch(fail);
