import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { findLastingPort } from '../launch/ports.mts';
import type { PartPlan } from './part.mts';

const GATEWAY = 'gateway';
const MAX_REPLICAS = 9;

export type Replicas = Record<string, number>;

const partNames = (): string[] => readdirSync(join(ROOT, 'services')).filter((name) => /^\w+$/.test(name));

/** `2` asks for two of every service, and `sales=3` for three of one. There is one gateway, as there is one address. */
export function readReplicas(args: readonly string[]): Replicas {
  const services = partNames().filter((name) => name !== GATEWAY);
  const replicas: Replicas = {};
  for (const arg of args.toSorted((a, b) => Number(a.includes('=')) - Number(b.includes('=')))) {
    const [, name, digits] = /^(?:(\w+)=)?(\d+)$/.exec(arg) ?? [];
    const count = Number(digits);
    if (!(count >= 1 && count <= MAX_REPLICAS) || (name && !services.includes(name))) {
      throw new LaunchError(
        `"${arg}" is neither a number of replicas from 1 to ${MAX_REPLICAS} nor one like sales=2; the services are ${services.join(', ')}.`,
      );
    }
    for (const service of name ? [name] : services) replicas[service] = count;
  }
  return replicas;
}

/** Gives every replica its ports on loopback, and the settings by which it finds the others. */
export async function planCluster(
  replicas: Replicas,
  logFolder: string,
  given: NodeJS.ProcessEnv & { TA_PORT: string },
): Promise<PartPlan[]> {
  const places: { service: string; name: string; port: number; monitorPort: number }[] = [];
  for (const service of partNames()) {
    for (let replica = 1; replica <= (replicas[service] ?? 1); replica++) {
      const port = service === GATEWAY && replica === 1 ? Number(given.TA_PORT) : await findLastingPort();
      places.push({ service, name: `${service}-${replica}`, port, monitorPort: await findLastingPort() });
    }
  }

  const urlOf = (port: number): string => `http://127.0.0.1:${port}`;
  const shared: NodeJS.ProcessEnv = {
    ...given,
    TA_SERVICE_SECRET: given.TA_SERVICE_SECRET || randomBytes(32).toString('hex'),
    TA_SERVICE_HOST: '127.0.0.1',
  };
  for (const [service, own] of Map.groupBy(places, (place) => place.service)) {
    if (service !== GATEWAY)
      shared[`TA_${service.toUpperCase()}_URL`] = own.map(({ port }) => urlOf(port)).join();
  }
  return places.map(({ service, name, port, monitorPort }) => ({
    service,
    name,
    url: urlOf(port),
    monitorUrl: urlOf(monitorPort),
    logFile: join(logFolder, `${name}.log`),
    environment: { ...shared, TA_SERVICE_PORT: String(port), TA_MONITOR_PORT: String(monitorPort) },
  }));
}
