import { MongoClient } from 'mongodb';
import { LaunchError, reasonOf } from '../bootstrap/report.mjs';

const CONNECT_PATIENCE_MS = 10_000;
const WIRE_VERSION_OF_MONGODB_8 = 25;

/** Checks that the operator's own MongoDB answers and can run transactions. */
export async function checkExternalDatabase(uri: string): Promise<void> {
  let hello: { setName?: string; msg?: string; maxWireVersion?: number };
  try {
    await using client = new MongoClient(uri, { serverSelectionTimeoutMS: CONNECT_PATIENCE_MS });
    hello = await client.db('admin').command({ hello: 1 });
  } catch (error) {
    // The driver may quote the address, password included.
    const reason = reasonOf(error).replaceAll(/mongodb(\+srv)?:\/\/\S+/g, 'the address');
    throw new LaunchError(`The MongoDB of TA_MONGODB_URI cannot be reached (${reason}).`);
  }
  if ((hello.maxWireVersion ?? 0) < WIRE_VERSION_OF_MONGODB_8)
    throw new LaunchError(
      'The MongoDB of TA_MONGODB_URI is older than 8.0; upgrade it, or unset TA_MONGODB_URI.',
    );
  if (!hello.setName && hello.msg !== 'isdbgrid') {
    throw new LaunchError(
      'The MongoDB of TA_MONGODB_URI is a standalone server, but transactions need a replica set; start it with --replSet, or unset TA_MONGODB_URI.',
    );
  }
}
