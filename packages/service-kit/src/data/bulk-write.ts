import {
  MongoClientBulkWriteError,
  MongoServerError,
  type ClientBulkWriteModel,
  type ClientSession,
  type MongoClient,
} from 'mongodb';

/** Sends writes to any number of collections in one round trip, and fails as a single write would. */
export async function sendWrites(
  client: MongoClient,
  session: ClientSession,
  writes: readonly ClientBulkWriteModel[],
): Promise<void> {
  if (writes.length === 0) return;
  try {
    await client.bulkWrite(writes, { session });
  } catch (error) {
    if (!(error instanceof MongoClientBulkWriteError)) throw error;
    // The driver's wrapper hides the labels by which a transaction is run again, and a duplicate key's code.
    const [first] = error.writeErrors.values();
    throw error.cause ?? (first ? new MongoServerError({ code: first.code, message: first.message }) : error);
  }
}
