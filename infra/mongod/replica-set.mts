import { MongoClient, MongoServerError } from 'mongodb';
import { pause } from '../bootstrap/stopping.mjs';

export const REPLICA_SET = 'rs0';
const RECOVERY_PATIENCE_MS = 10 * 60_000;

/** What mongod answers while it is still reading its stored configuration or recovering. */
const NOT_YET = new Set([
  'AlreadyInitialized',
  'ConfigurationInProgress',
  'NotYetInitialized',
  'NotWritablePrimary',
  'InterruptedDueToReplStateChange',
]);

interface Hello {
  isWritablePrimary: boolean;
  /** Absent until the server has a configuration that lists its own address. */
  setName?: string;
}

export const uriOf = (host: string): string => `mongodb://${host}/?directConnection=true`;

/** Makes the server at `host` the primary of a set of one, whether it is new or last ran on another port. */
export async function becomePrimary(host: string): Promise<void> {
  await using client = new MongoClient(uriOf(host), { serverSelectionTimeoutMS: 5_000 });
  const admin = client.db('admin');
  const config = { _id: REPLICA_SET, version: 1, members: [{ _id: 0, host }] };

  async function configure(): Promise<void> {
    try {
      await admin.command({ replSetGetStatus: 1 });
    } catch (error) {
      const state = error instanceof MongoServerError ? error.codeName : undefined;
      if (state === 'NotYetInitialized') await admin.command({ replSetInitiate: config });
      else if (state === 'InvalidReplicaSetConfig')
        await admin.command({ replSetReconfig: config, force: true });
      else throw error;
    }
  }

  const giveUpAt = Date.now() + RECOVERY_PATIENCE_MS;
  while (Date.now() < giveUpAt) {
    const hello = (await admin.command({ hello: 1 })) as Hello;
    if (hello.isWritablePrimary) return;
    try {
      if (!hello.setName) await configure();
    } catch (error) {
      if (!(error instanceof MongoServerError && NOT_YET.has(error.codeName ?? ''))) throw error;
    }
    await pause(50);
  }
  throw new Error('it did not become ready for writes');
}
