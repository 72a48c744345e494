import { once } from 'node:events';
import { rmSync } from 'node:fs';

export default async function stopMongod() {
  const { child, folder } = globalThis.testMongod;
  child.kill('SIGKILL');
  await once(child, 'exit');
  rmSync(folder, { recursive: true });
}
