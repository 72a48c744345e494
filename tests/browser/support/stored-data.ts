import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BSON, MongoClient } from 'mongodb';

/** These move by themselves: with other tests' sign-ins and downloads, or as mail is delivered. */
const RESTLESS = /^ta_(admin|mail)\.|^ta_identity\.(users|sessions)$|\.(cursors|guards|throttles|outbox)$/;

/** A digest of each collection's records of one company, read from the product's own database. */
export async function storedDataOf(companyId) {
  const port = readFileSync(join(process.env.TA_TEST_DATA_DIR, 'mongod.port'), 'utf8');
  const client = await MongoClient.connect(`mongodb://127.0.0.1:${port}/?directConnection=true`);
  try {
    const digests = {};
    for (const { name } of (await client.db().admin().listDatabases({ nameOnly: true })).databases) {
      if (!name.startsWith('ta_')) continue;
      for (const collection of await client.db(name).collections()) {
        if (RESTLESS.test(collection.namespace)) continue;
        const records = await collection.find({ companyId }).sort({ _id: 1 }).toArray();
        if (records.length > 0) digests[collection.namespace] = hash('sha256', BSON.EJSON.stringify(records));
      }
    }
    return digests;
  } finally {
    await client.close();
  }
}
