import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { DataError, readDataState } from '@ta/service-kit';
import { BSON, Timestamp, type ClientSession, type Document, type Filter } from 'mongodb';
import type { Installation } from '../installation';
import type { Frame } from './archive';

const IDS_PER_CORRECTION = 1000;
const RECORD_CHANGES = ['insert', 'update', 'replace', 'delete'];

/** The ids of changed records, by collection. */
type Changes = Map<string, Map<string, unknown>>;

interface Reading {
  session: ClientSession;
  readConcern: 'majority' | 'snapshot';
}

interface Change {
  operationType: string;
  clusterTime: Timestamp;
  ns: { coll: string };
  documentKey: { _id: unknown };
}

/**
 * Every service's data as it was at one moment, read while others write.
 *
 * MongoDB serves a snapshot for five minutes only, which a large copy would outlast. So the copy takes as long as
 * it needs, the moment is chosen after it, and only the records that changed meanwhile are read from the snapshot.
 */
export async function* readSnapshot(installation: Installation): AsyncGenerator<Frame> {
  const { client } = installation;
  // The read concerns are spelt out, since one in the operator's URI would silently replace a session's own.
  const copying: Reading = {
    session: client.startSession({ causalConsistency: true }),
    readConcern: 'majority',
  };
  const snapshot: Reading = { session: client.startSession({ snapshot: true }), readConcern: 'snapshot' };
  try {
    const startedAt = await committedTime(installation, copying);
    for (const service of SERVICE_NAMES) yield* copy(installation, service, copying);

    // The session's first read fixes its moment.
    const takenAt = new Date();
    const versions: Record<string, number> = {};
    for (const service of SERVICE_NAMES) {
      const { version } = await readDataState(installation.db(service), snapshot);
      if (version !== undefined) versions[service] = version;
    }
    // At or after that moment. A record that changed later still is corrected needlessly, but rightly.
    const until = await committedTime(installation, copying);
    const changes = await Promise.all(
      SERVICE_NAMES.map(async (service) => ({
        service,
        changed: await changesBetween(installation, service, startedAt, until),
      })),
    );
    for (const { service, changed } of changes) yield* correct(installation, service, changed, snapshot);
    yield { type: 'end', takenAt, versions };
  } finally {
    await Promise.all([copying.session.endSession(), snapshot.session.endSession()]);
  }
}

/** The time of the latest write that can no longer be rolled back. The session's later reads include it. */
async function committedTime(installation: Installation, reading: Reading): Promise<Timestamp> {
  await readDataState(installation.db('identity'), reading);
  const time = reading.session.operationTime;
  if (!time) throw new DataError('A backup needs a MongoDB replica set.');
  return time;
}

async function* copy(
  installation: Installation,
  service: ServiceName,
  reading: Reading,
): AsyncGenerator<Frame> {
  for (const name of await installation.collectionsOf(service)) {
    const collection = installation.db(service).collection(name);
    const indexes = (await collection.indexes()).filter((index) => index.name !== '_id_');
    yield { type: 'collection', service, collection: name, indexes };
    // By id, so that a record that is deleted and made again meanwhile is not met twice.
    yield* collection.find<Buffer>({}, { ...reading, raw: true, hint: { _id: 1 } });
  }
}

async function* correct(
  installation: Installation,
  service: ServiceName,
  changes: Changes,
  reading: Reading,
): AsyncGenerator<Frame> {
  for (const [name, changed] of changes) {
    const collection = installation.db(service).collection(name);
    const all = [...changed.values()];
    for (let from = 0; from < all.length; from += IDS_PER_CORRECTION) {
      const ids = all.slice(from, from + IDS_PER_CORRECTION);
      yield { type: 'correction', service, collection: name, ids };
      yield* collection.find<Buffer>({ _id: { $in: ids } } as Filter<Document>, { ...reading, raw: true });
    }
  }
}

async function changesBetween(
  installation: Installation,
  service: ServiceName,
  from: Timestamp,
  until: Timestamp,
): Promise<Changes> {
  const changes: Changes = new Map();
  const stream = installation
    .db(service)
    .watch<Document, Change>([{ $project: { operationType: 1, clusterTime: 1, ns: 1, documentKey: 1 } }], {
      startAtOperationTime: from,
      maxAwaitTimeMS: 20,
    });
  try {
    for (;;) {
      const change = await stream.tryNext();
      if (
        change ? change.clusterTime.greaterThan(until) : timeOf(stream.resumeToken).greaterThanOrEqual(until)
      )
        return changes;
      if (!change) continue;
      if (!RECORD_CHANGES.includes(change.operationType)) {
        // The stream starts with the last write before the copy, which the copy has seen.
        if (change.clusterTime.equals(from)) continue;
        throw new DataError(
          `A collection of ${service} was dropped or renamed during the backup; take it again.`,
        );
      }
      const ids = changes.get(change.ns.coll) ?? new Map<string, unknown>();
      changes.set(change.ns.coll, ids.set(BSON.EJSON.stringify(change.documentKey), change.documentKey._id));
    }
  } finally {
    await stream.close();
  }
}

/** How far a change stream has read: its token starts with a type byte and the time, in hexadecimal. */
function timeOf(token: unknown): Timestamp {
  return new Timestamp(BigInt(`0x${(token as { _data: string })._data.slice(2, 18)}`));
}
