import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOST_CONTRACT } from '@ta/contracts';
import { publishedRemotes, publishRemote, rollBackRemote, sealArtifact } from '.';

let scratch, store;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'ta-releases-'));
  store = { folder: join(scratch, 'remotes'), origins: [] };
});
afterEach(() => rmSync(scratch, { recursive: true }));

async function artifact(version, manifest = {}, kind = 'remote') {
  const folder = mkdtempSync(join(scratch, 'built-'));
  const whole = { name: 'sales', title: 'Satış', hostContract: HOST_CONTRACT, routes: [], ...manifest };
  writeFileSync(join(folder, 'module.json'), JSON.stringify(whole));
  await sealArtifact(folder, { kind, name: 'sales', version });
  return folder;
}

test('rolling back goes through the earlier releases, and ends at the remote that came with the product', async () => {
  for (const version of ['1.0.0', '1.1.0', '1.1.0']) await publishRemote(store, await artifact(version));
  expect(await rollBackRemote(store, 'sales')).toEqual({ version: '1.0.0', url: null });
  expect(await rollBackRemote(store, 'sales')).toBeUndefined();
  await expect(rollBackRemote(store, 'sales')).rejects.toThrow('No release of "sales" is published');
});

test('a release that could not work is refused with the reason, and the published one stays', async () => {
  await publishRemote(store, await artifact('1.0.0'));
  const altered = await artifact('2.0.0');
  writeFileSync(join(altered, 'extra.js'), '');
  const refusals = [
    [
      await artifact('2.0.0', { hostContract: 99 }),
      `built for host contract 99, and this shell has ${HOST_CONTRACT}`,
    ],
    [await artifact('2.0.0', { routes: [{}] }), 'is wrong at "routes.0.path"'],
    [await artifact('1.0.0', { title: 'Başka' }), 'was published before with other content'],
    [await artifact('2.0.0', {}, 'service'), 'is a service'],
    [altered, 'differ from those that were built'],
    [scratch, 'is not a release'],
    [await artifact('2.0.0'), 'is not in TA_REMOTE_ORIGINS', 'https://cdn.example.com/sales'],
  ];
  for (const [folder, reason, url] of refusals)
    await expect(publishRemote(store, folder, url)).rejects.toThrow(reason);
  expect(await publishedRemotes(store)).toEqual([['sales', [{ version: '1.0.0', url: null }]]]);
});
