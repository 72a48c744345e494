import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { DataError } from '@ta/service-kit';
import { knownVersionOf } from '../installation';
import { readArchive, type Ending } from './archive';

/** A file that has been read to its end and that this release can restore. */
export interface SoundBackup {
  file: string;
  takenAt: Date;
}

export function serviceNamed(name: string, file: string): ServiceName {
  const service = SERVICE_NAMES.find((known) => known === name);
  if (service) return service;
  throw new DataError(
    `The backup ${file} holds a service, ${JSON.stringify(name)}, that this release does not have; restore it with a newer release.`,
  );
}

/** Reads a whole backup and writes nothing. */
export async function inspectBackup(file: string, signal?: AbortSignal): Promise<SoundBackup> {
  let ending: Ending | undefined;
  for await (const frame of readArchive(file)) {
    signal?.throwIfAborted();
    if (!Buffer.isBuffer(frame) && frame.type === 'end') ending = frame;
  }
  if (!ending) throw new Error('A backup without an ending was read without complaint');

  for (const [name, version] of Object.entries(ending.versions)) {
    const known = knownVersionOf(serviceNamed(name, file));
    if (version <= known) continue;
    throw new DataError(
      `The backup ${file} holds ${name} data of schema version ${version}, but this release knows only ${known}; restore it with a newer release.`,
    );
  }
  return { file, takenAt: ending.takenAt };
}
