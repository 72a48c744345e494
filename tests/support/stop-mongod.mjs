import { rmSync } from 'node:fs';

export default async function stopTestMongod() {
  const { mongod, folder } = globalThis.testMongod;
  await mongod.stop(0);
  rmSync(folder, { recursive: true });
}
