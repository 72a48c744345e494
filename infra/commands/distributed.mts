import { join, resolve } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress, reasonOf } from '../bootstrap/report.mjs';
import { pause, stopSignal } from '../bootstrap/stopping.mjs';
import { appTargets } from '../build/targets.mts';
import { BackupSchedule } from '../cluster/backup-schedule.mts';
import { answers, Part } from '../cluster/part.mts';
import { planCluster, readReplicas } from '../cluster/plan.mts';
import { startBroker } from '../kafka/broker.mts';
import { withInstance, type Instance } from '../launch/instance.mts';
import { findLastingPort } from '../launch/ports.mts';
import { checkSettings } from '../launch/settings.mts';

const RESTART_MS = 5000;

/** `npm run start:distributed -- [replicas] [service=replicas…]` */
export default function distributed(args: string[]): Promise<number> {
  const replicas = readReplicas(args);
  const folder = resolve(ROOT, process.env.TA_DATA_DIR || '.data');

  return withInstance(appTargets(), async (instance) => {
    await using cleanUps = new AsyncDisposableStack();
    const endings = [instance.finished];
    let brokers = process.env.TA_KAFKA_BROKERS;
    if (!brokers) {
      progress('Starting Kafka');
      const broker = await startBroker(join(folder, 'kafka'), await findLastingPort(), {
        onSpawn: instance.remember,
      });
      cleanUps.defer(() => broker.stop());
      brokers = broker.address;
      void broker.ended.then((how) => {
        if (!cleanUps.disposed)
          progress(`Kafka ended (${how}), and events now travel by the sweep; its log is ${broker.logFile}`);
      });
    }

    const settings = checkSettings();
    const port = settings.TA_PORT || (await findLastingPort());
    const plans = await planCluster(replicas, join(folder, 'logs'), {
      ...process.env,
      TA_PORT: String(port),
      TA_MONGODB_URI: instance.databaseUri,
      TA_KAFKA_BROKERS: brokers,
    });
    // Started first so that it stops last, when no further number can be issued.
    const backups = new BackupSchedule({ ...process.env, TA_MONGODB_URI: instance.databaseUri });
    cleanUps.defer(() => backups.stop());
    await backups.start(instance.remember);

    const parts = plans.map((plan) => new Part(plan));
    cleanUps.defer(async () => {
      // The gateway first, so that the requests it has let in still find their services.
      await parts.find(({ plan }) => plan.service === 'gateway')?.stop();
      await Promise.all(parts.map((part) => part.stop()));
    });

    progress(`Starting ${parts.length} processes; their logs are in ${join(folder, 'logs')}`);
    await Promise.all(parts.map((part) => part.start(instance.remember)));
    const isOver = (): boolean => cleanUps.disposed;
    endings.push(
      keepRunning('The backup schedule', backups, instance, isOver),
      ...parts.map((part) => keepRunning(part.plan.name, part, instance, isOver)),
    );
    const finished = Promise.race(endings);

    const host = ['0.0.0.0', '::'].includes(settings.TA_HOST) ? '127.0.0.1' : settings.TA_HOST;
    const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
    while (!(await answers(`${url}/api/health`))) await Promise.race([finished, pause(500)]);
    announce(parts, settings.TA_PUBLIC_URL ?? url);
    await finished;
    return 0;
  });
}

async function keepRunning(
  name: string,
  part: Part | BackupSchedule,
  instance: Instance,
  isOver: () => boolean,
): Promise<void> {
  for (;;) {
    const how = await part.child?.ended;
    if (isOver()) return;
    progress(`${name} ended (${String(how)}); it starts again in ${RESTART_MS / 1000} seconds`);
    await pause(RESTART_MS).catch(() => undefined);
    if (isOver() || stopSignal.aborted) return;
    await part.start(instance.remember).catch((error: unknown) => {
      if (error instanceof LaunchError) progress(reasonOf(error));
    });
  }
}

function announce(parts: Part[], url: string): void {
  const rows = parts.map(
    ({ plan, child }) =>
      `${plan.name.padEnd(14)} pid ${String(child?.pid).padEnd(8)} ${plan.monitorUrl}/metrics`,
  );
  const lines = [...rows, '', `Ticari Asistan is ready at ${url}`, 'Ctrl+C stops it.'];
  console.log(`\n${lines.map((line) => `  ${line}\n`).join('')}`);
}
