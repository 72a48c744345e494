import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runIsolated } from './isolated';

const folder = mkdtempSync(join(tmpdir(), 'ta-isolated-'));
afterAll(() => rmSync(folder, { recursive: true }));

function entryOf(name, work) {
  const entry = join(folder, `${name}.cjs`);
  writeFileSync(entry, `process.on('message', (input) => { ${work} });`);
  return entry;
}

test('work that never ends is stopped at the time limit', async () => {
  await expect(
    runIsolated(entryOf('endless', 'for (;;);'), {}, { seconds: 0.2, memoryMb: 64 }),
  ).rejects.toThrow('saniyede okunamadı');
});

test('work that outgrows its memory fails alone', async () => {
  const greedy = entryOf('greedy', 'const all = []; for (;;) all.push(new Array(1e5).fill(1));');
  await expect(runIsolated(greedy, {}, { seconds: 50, memoryMb: 32 })).rejects.toThrow('belleğe sığmadı');
});

test("more jobs than may run at once all get their turn, and none sees the service's settings", async () => {
  const echo = entryOf('echo', 'process.send({ output: [input.n, process.env.PATH] });');
  const outputs = await Promise.all([1, 2, 3].map((n) => runIsolated(echo, { n })));
  expect(outputs.map(([n, path]) => `${n} ${path}`)).toEqual(['1 undefined', '2 undefined', '3 undefined']);
});
