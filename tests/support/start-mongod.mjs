import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';

export default async function startMongod() {
  const probe = createServer().listen(0);
  const { port } = probe.address();
  probe.close();
  const folder = mkdtempSync(`${tmpdir()}/ta-test-`);
  const child = spawn(
    'mongod',
    ['--replSet', 'rs0', '--bind_ip', '127.0.0.1', '--port', String(port), '--dbpath', folder],
    { stdio: 'ignore' },
  );
  globalThis.testMongod = { child, folder };
  process.env.TA_TEST_MONGODB_URI = `mongodb://127.0.0.1:${port}/?directConnection=true`;
  const client = await MongoClient.connect(process.env.TA_TEST_MONGODB_URI);
  await client.db('admin').command({ replSetInitiate: {} });
  while (!(await client.db('admin').command({ hello: 1 })).isWritablePrimary) await sleep(100);
  await client.close();
}
