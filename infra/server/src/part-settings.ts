import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { readSettings, type Directory, type Environment } from '@ta/service-kit';
import * as z from 'zod';

export const PART_NAMES = ['gateway', ...SERVICE_NAMES] as const;
export type PartName = (typeof PART_NAMES)[number];

const Port = z.coerce.number().int().min(0).max(65535);

/** Not `TA_HOST` and `TA_PORT`: those say where users come in, and are the same for every process. */
export const PartSettings = z.object({
  TA_SERVICE_HOST: z.string().default('127.0.0.1'),
  TA_SERVICE_PORT: Port.optional(),
  TA_MONITOR_PORT: Port.optional(),
});

const urlSettingOf = (service: ServiceName): string => `TA_${service.toUpperCase()}_URL`;

const Origins = z
  .string()
  .transform((urls) => urls.split(','))
  .pipe(z.array(z.url({ protocol: /^https?$/ })))
  .transform((urls) => urls.map((url) => new URL(url).origin).join());
const PeerSettings = z.object(Object.fromEntries(SERVICE_NAMES.map((name) => [urlSettingOf(name), Origins])));

export function readDirectory(environment: Environment): Directory {
  const urls = readSettings(PeerSettings, environment);
  return Object.fromEntries(SERVICE_NAMES.map((name) => [name, urls[urlSettingOf(name)]]));
}
