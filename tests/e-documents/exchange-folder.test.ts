import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exchangeFolder } from '../../services/sales/src/e-documents/sending/exchange-folder';

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'ta-exchange-'));
});
afterEach(() => rmSync(root, { recursive: true }));

test('a response that comes under a name used before does not replace the earlier one', async () => {
  mkdirSync(join(root, 'yanit'));
  for (const content of ['first', 'second']) {
    writeFileSync(join(root, 'yanit', 'yanit.xml'), content);
    const [waiting] = await exchangeFolder(root).responses(10);
    expect(String(await waiting.read())).toBe(content);
    await waiting.settle(true);
  }
  const shelf = join(root, 'yanit', 'okunan');
  const kept = readdirSync(shelf).map((name) => readFileSync(join(shelf, name), 'utf8'));
  expect(kept.sort()).toEqual(['first', 'second']);
});

test('a file that cannot be put in its place leaves nothing behind', async () => {
  const number = 'EFT2026000000001';
  mkdirSync(join(root, 'giden', `${number}.xml`), { recursive: true });
  await expect(exchangeFolder(root).send({ number, xml: '<Invoice/>' })).rejects.toThrow('EISDIR');
  expect(readdirSync(root)).toEqual(['giden']);
});
