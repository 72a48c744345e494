import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';

/** Changes a user in a running instance's private database, for states that only an operator brings about. */
export async function setStoredUser(dataFolder, email, fields) {
  const port = readFileSync(join(dataFolder, 'mongod.port'), 'utf8');
  const mongo = new MongoClient(`mongodb://127.0.0.1:${port}/?directConnection=true`);
  await mongo
    .db('ta_identity')
    .collection('users')
    .updateOne({ email }, { $set: fields })
    .finally(() => mongo.close());
}
