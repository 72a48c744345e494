import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runNode } from '../support/processes';

const SCRIPT = `import('./infra/kafka/provision.mts').then((m) => m.ensureKafka()).catch((e) => console.log(e.message))`;

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'ta-kafka-tools-'))));
afterEach(() => rmSync(folder, { recursive: true }));

async function complaintWith(environment) {
  const { output } = await runNode(['-e', SCRIPT], { TA_TOOLS_DIR: folder, ...environment }).ended;
  return output.trim();
}

test('a missing or old Java is named in one sentence', async () => {
  const bare = { PATH: folder, JAVA_HOME: '' };
  expect(await complaintWith(bare)).toBe(
    'Kafka needs Java 17 or newer, but none was found on PATH or in JAVA_HOME.',
  );

  writeFileSync(join(folder, 'java'), `#!/bin/sh\necho 'java version "1.8.0_402"' >&2\n`, { mode: 0o755 });
  expect(await complaintWith(bare)).toBe('Kafka needs Java 17 or newer, but this machine has Java 8.');
});

test.each([
  [200, 'its checksum is not the pinned one'],
  [404, 'HTTP 404'],
])('a mirror that answers %i with something else leaves no jar behind', async (status, reason) => {
  const mirror = createServer((_request, response) => response.writeHead(status).end('not a jar'));
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const complaint = await complaintWith({ TA_MAVEN_URL: `http://127.0.0.1:${mirror.address().port}` });
  mirror.close();

  expect(complaint).toMatch(
    new RegExp(`^Kafka's \\S+\\.jar could not be downloaded from \\S+ \\(${reason}\\); .*$`),
  );
  expect(readdirSync(join(folder, 'kafka'))).toEqual([]);
});
