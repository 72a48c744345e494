import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildStale } from '../../infra/build/build.mts';
import { serverTargets } from '../../infra/build/targets.mts';
import { findMongod } from '../../infra/mongod/find.mts';
import { startMongod } from '../../infra/mongod/start.mts';

// Every worker has its own databases, so there are hundreds of collections and each index is an open file.
// Node lifts its limit on open files to the system's maximum, and mongod inherits that.
const FOR_TESTS = [
  ...['--wiredTigerCacheSizeGB', '2'],
  ...['--setParameter', 'minSnapshotHistoryWindowInSeconds=60'],
  ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // Expiry goes by the real clock, and would delete the sign-ins of tests that set theirs in the past.
  ...['--setParameter', 'ttlMonitorEnabled=false'],
];

export default async function startTestMongod() {
  await buildStale(serverTargets());
  const program = await findMongod();
  const folder = mkdtempSync(join(tmpdir(), 'ta-test-'));
  const mongod = await startMongod(program, folder, { extraArgs: FOR_TESTS });
  globalThis.testMongod = { mongod, folder };
  process.env.TA_TEST_MONGODB_URI = mongod.uri;
  process.env.TA_TEST_FOLDER = folder;
}
