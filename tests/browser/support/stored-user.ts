import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';

/** Changes a user in the test instance's private database, for states that only an operator brings about. */
export async function setStoredUser(id, fields) {
  const port = readFileSync(join(process.env.TA_TEST_DATA_DIR, 'mongod.port'), 'utf8');
  const mongo = await MongoClient.connect(`mongodb://127.0.0.1:${port}/?directConnection=true`);
  await mongo.db('ta_identity').collection('users').updateOne({ _id: id }, { $set: fields });
  await mongo.close();
}
