import type { ServiceName } from '@ta/contracts';
import { META } from '@ta/service-kit';
import { BSON, type Collection, type Document, type Filter } from 'mongodb';
import type { Installation } from '../installation';
import { readArchive } from './archive';
import { serviceNamed, type SoundBackup } from './inspect';
import { RestoreClaim } from './restore-claim';
import { explain } from './take-backup';

const BATCH_BYTES = 4 * 1024 * 1024;
/** Keeps each value's stored type, so that a 64-bit amount does not come back as a float. */
const AS_STORED = { promoteValues: false, bsonRegExp: true };

interface Shape {
  service: ServiceName;
  collection: string;
  indexes: Document[];
}

/** Fills empty databases from a backup: wholly, or not at all. */
export async function restoreBackup(
  installation: Installation,
  { file }: SoundBackup,
  signal?: AbortSignal,
): Promise<void> {
  let claim: RestoreClaim | undefined;
  try {
    claim = await RestoreClaim.take(installation);
    // Indexes come last: until its corrections are in, the copy may break a unique one.
    for (const shape of await load(installation, file, signal)) {
      signal?.throwIfAborted();
      await giveShape(installation, shape);
    }
    await claim.finish();
  } catch (error) {
    // If this fails too, the marks stay, and the next restore clears up.
    await claim?.abandon().catch(() => undefined);
    throw explain(error, 'Nothing was restored');
  }
}

async function load(installation: Installation, file: string, signal?: AbortSignal): Promise<Shape[]> {
  const shapes: Shape[] = [];
  let target: Collection | undefined;
  let batch: Document[] = [];
  let batchBytes = 0;

  async function flush(): Promise<void> {
    signal?.throwIfAborted();
    if (batch.length > 0) await target?.insertMany(batch);
    [batch, batchBytes] = [[], 0];
  }

  for await (const frame of readArchive(file)) {
    if (Buffer.isBuffer(frame)) {
      const record = BSON.deserialize(frame, AS_STORED);
      // The mark of an earlier restore gives way to this one's.
      if (target?.collectionName !== META || record._id !== 'restore') batch.push(record);
      batchBytes += frame.length;
      if (batchBytes >= BATCH_BYTES) await flush();
      continue;
    }
    await flush();
    if (frame.type === 'end') continue;
    const service = serviceNamed(frame.service, file);
    target = installation.db(service).collection(frame.collection);
    if (frame.type === 'collection') {
      shapes.push({ ...frame, service });
    } else {
      const ids = frame.collection === META ? frame.ids.filter((id) => id !== 'restore') : frame.ids;
      await target.deleteMany({ _id: { $in: ids } } as Filter<Document>);
    }
  }
  return shapes;
}

async function giveShape(installation: Installation, { service, collection, indexes }: Shape): Promise<void> {
  const db = installation.db(service);
  if (indexes.length > 0) await db.command({ createIndexes: collection, indexes });
  else await db.createCollection(collection);
}
