import { setTimeout as sleep } from 'node:timers/promises';
import { kitApiOf, SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { startGateway, type RunningGateway } from '@ta/gateway';
import {
  createLogger,
  KafkaTransport,
  PLATFORM,
  readSettings,
  Settings,
  startService,
  type Directory,
  type Environment,
} from '@ta/service-kit';
import * as z from 'zod';
import { WEB_ROOT } from './embedded';
import { offerSampleCompany } from './sample/ensure-sample-company';
import { SERVICES } from './services';

export const PART_NAMES = ['gateway', ...SERVICE_NAMES] as const;
export type PartName = (typeof PART_NAMES)[number];

const urlSettingOf = (service: ServiceName): string => `TA_${service.toUpperCase()}_URL`;

const ServiceUrl = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);
const PeerSettings = z.object(
  Object.fromEntries(SERVICE_NAMES.map((name) => [urlSettingOf(name), ServiceUrl])),
);

const ProcessSettings = z.object({
  TA_KAFKA_BROKERS: z
    .string()
    .regex(/^[^\s,]+:\d+(\s*,\s*[^\s,]+:\d+)*$/, 'expected host:port, or several with commas'),
  // Not TA_HOST and TA_PORT: those are the gateway's, and the same for every process.
  TA_SERVICE_HOST: z.string().default('127.0.0.1'),
  TA_SERVICE_PORT: z.coerce.number().int().min(0).max(65535).optional(),
});

export interface RunningPart {
  url: string;
  stop(): Promise<void>;
}

/** Runs one service, or the gateway, with Kafka between it and the rest. Parts may start in any order. */
export async function startPart(name: PartName, environment: Environment): Promise<RunningPart> {
  const settings = readSettings(Settings, environment);
  const own = readSettings(ProcessSettings, environment);
  const urls = readSettings(PeerSettings, environment);
  const directory: Directory = Object.fromEntries(
    SERVICE_NAMES.map((peer) => [peer, urls[urlSettingOf(peer)]]),
  );

  // It connects on first use, so a part starts and serves while Kafka is down.
  const transport = new KafkaTransport(
    own.TA_KAFKA_BROKERS,
    settings.TA_DATABASE_PREFIX,
    createLogger(name, settings),
  );
  const options = { environment, transport, directory };

  async function start(): Promise<RunningPart> {
    if (name === 'gateway') {
      const gateway = await startGateway({ ...options, webRoot: WEB_ROOT });
      if (settings.TA_DEMO) void openWithSample(gateway);
      else gateway.markReady();
      return gateway;
    }
    const port = own.TA_SERVICE_PORT ?? Number(new URL(directory[name] ?? '').port || 80);
    return startService(SERVICES[name], { ...options, address: { host: own.TA_SERVICE_HOST, port } });
  }

  const part = await start();
  return {
    url: part.url,
    async stop(): Promise<void> {
      await part.stop();
      await transport.close();
    },
  };
}

async function openWithSample(gateway: RunningGateway): Promise<void> {
  const origin = { companyId: PLATFORM, actor: null, requestId: 'sample-company' };
  for (const name of SERVICE_NAMES) {
    while (!(await gateway.peers.call(origin, kitApiOf(name).checkReady, {}).catch(() => null))) {
      await sleep(500, undefined, { ref: false });
    }
  }
  await offerSampleCompany(gateway);
  gateway.markReady();
}
