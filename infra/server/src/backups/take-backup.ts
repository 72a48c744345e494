import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DataError } from '@ta/service-kit';
import { MongoError } from 'mongodb';
import type { Installation } from '../installation';
import { writeArchive } from './archive';
import { readSnapshot } from './snapshot';

/** `ta-20260131T020000Z-auto.backup`. Only `auto` ones are ever deleted. */
export function backupFileIn(folder: string, prefix: string, at: Date, kind: 'auto' | 'manual'): string {
  return join(folder, `${prefix}-${at.toISOString().replace(/[-:]|\.\d+/g, '')}-${kind}.backup`);
}

export async function takeBackup(
  installation: Installation,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  if (existsSync(file)) throw new DataError(`${file} already exists; name a new file.`);
  await installation.checkHasData();
  try {
    await writeArchive(file, readSnapshot(installation), signal);
  } catch (error) {
    throw explain(error, `The backup ${file} could not be written`);
  }
}

/** A failure of the disk or the database becomes one sentence. A fault of the program keeps its stack. */
export function explain(error: unknown, what: string): unknown {
  const isOutside = error instanceof MongoError || (error as NodeJS.ErrnoException).syscall !== undefined;
  return isOutside ? new DataError(`${what} (${(error as Error).message}).`, { cause: error }) : error;
}
