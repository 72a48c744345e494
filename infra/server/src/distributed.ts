import { setTimeout as sleep } from 'node:timers/promises';
import { kitApiOf, SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import type { RunningGateway } from '@ta/gateway';
import {
  createLogger,
  KafkaSettings,
  KafkaTransport,
  PLATFORM,
  readSettings,
  Settings,
  startService,
  type Environment,
  type Runtime,
  type ServiceDefinition,
  type ServiceOptions,
} from '@ta/service-kit';
import { Metrics } from './monitor/metrics';
import { startMonitor } from './monitor/monitor';
import { PartSettings, readDirectory, type PartName } from './part-settings';
import { refuseDefaultSecrets } from './production';
import { WEB_ROOT } from './web-root';

export interface RunningPart {
  url: string;
  stop(): Promise<void>;
}

interface Started extends RunningPart {
  runtime?: Runtime;
}

/** Runs one service, or the gateway, with Kafka between it and the rest. Parts may start in any order. */
export async function startPart(name: PartName, environment: Environment): Promise<RunningPart> {
  const settings = readSettings(Settings, environment);
  const kafka = readSettings(KafkaSettings, environment);
  const { TA_SERVICE_HOST: host, TA_SERVICE_PORT, TA_MONITOR_PORT } = readSettings(PartSettings, environment);
  const directory = readDirectory(environment);
  refuseDefaultSecrets(environment);

  const metrics = new Metrics(name);
  // It connects on first use, so a part starts and serves while Kafka is down.
  const transport = new KafkaTransport(
    kafka,
    settings.TA_DATABASE_PREFIX,
    createLogger(name, settings),
    (from) => metrics.countAnnouncement(from),
  );
  const options: ServiceOptions = {
    environment,
    transport,
    directory,
    onRequest: (request) => metrics.countRequest(request),
  };

  let serving: Started | null = null;
  // Before the part itself, so that a long migration does not look like a dead process.
  const monitor =
    TA_MONITOR_PORT === undefined
      ? null
      : await startMonitor(host, TA_MONITOR_PORT, {
          // Neither Kafka nor another service counts, since this one is of use without them.
          isReady: async () => serving !== null && ((await serving.runtime?.database.answers()) ?? true),
          readMetrics: async () => ({
            type: metrics.contentType,
            text: await metrics.render(transport, serving?.runtime),
          }),
        });

  function start(): Promise<Started> {
    if (name === 'gateway')
      return openGateway(
        { ...options, address: { host: settings.TA_HOST, port: TA_SERVICE_PORT ?? settings.TA_PORT } },
        settings,
      );
    const [firstUrl = ''] = directory[name]?.split(',') ?? [];
    const port = TA_SERVICE_PORT ?? Number(new URL(firstUrl).port || 80);
    return openService(name, { ...options, address: { host, port } });
  }

  const part = await start();
  serving = part;
  return {
    url: part.url,
    async stop(): Promise<void> {
      serving = null;
      await part.stop();
      await transport.close();
      monitor?.close().closeAllConnections();
    },
  };
}

/** Only its own code is loaded, which spares each process the time and memory of all the others. */
async function openService(name: ServiceName, options: ServiceOptions): Promise<Started> {
  const exported = (await import(`@ta/${name}`)) as Record<string, ServiceDefinition | undefined>;
  const definition = exported[`${name}Service`];
  if (!definition) throw new Error(`@ta/${name} does not export ${name}Service.`);
  return startService(definition, options);
}

async function openGateway(options: ServiceOptions, { TA_DEMO }: Settings): Promise<Started> {
  const { startGateway } = await import('@ta/gateway');
  const gateway = await startGateway({ ...options, webRoot: WEB_ROOT });
  if (TA_DEMO) void openWithSample(gateway);
  else gateway.markReady();
  return gateway;
}

async function openWithSample(gateway: RunningGateway): Promise<void> {
  const origin = { companyId: PLATFORM, actor: null, requestId: 'sample-company' };
  for (const name of SERVICE_NAMES) {
    while (!(await gateway.peers.call(origin, kitApiOf(name).checkReady, {}).catch(() => null))) {
      await sleep(500, undefined, { ref: false });
    }
  }
  const { offerSampleCompany } = await import('./sample/ensure-sample-company');
  await offerSampleCompany(gateway);
  gateway.markReady();
}
