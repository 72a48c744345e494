import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, registerCompany } from '../support/client';
import { expectRefusal, scratchFolder, writeFiles } from './support/command';
import { localServer } from './support/local-server';
import { addressOf, npmStart, partyNames, processesOf, sameUserAt, survivorsOf } from './support/product';

jest.setTimeout(600_000);

describe('npm start', () => {
  it('prints an address that works, and stops everything on SIGTERM to npm alone', async () => {
    const product = npmStart(scratchFolder());
    const visitor = new Client(await addressOf(product));
    expect(await visitor.get('/api/health')).toMatchObject({ ok: true });

    const processes = processesOf(product);
    process.kill(product.pid, 'SIGTERM');
    expect(await product.exited).toBe(0);
    expect(survivorsOf(processes)).toEqual([]);
    expect(product.errors).toBe('');
  });

  it('keeps data over Ctrl+C and a restart, even when its database port has been taken', async () => {
    const data = scratchFolder();
    const first = npmStart(data);
    const owner = await registerCompany(await addressOf(first));
    await owner.addParty('Kalıcı Cari');
    expect(first.output).not.toContain('Sample company');

    const processes = processesOf(first);
    process.kill(-first.pid, 'SIGINT');
    await first.ended;
    expect(survivorsOf(processes)).toEqual([]);
    // mongod empties this file only when it shuts down in good order.
    expect(readFileSync(join(data, 'mongodb/mongod.lock'), 'utf8')).toBe('');

    await localServer(undefined, Number(readFileSync(join(data, 'mongod.port'), 'utf8')));
    const returning = sameUserAt(await addressOf(npmStart(data)), owner);
    await returning.addParty('Yeni Cari');
    expect(await partyNames(returning)).toEqual(['Kalıcı Cari', 'Yeni Cari']);
  });

  it('runs instances side by side, and gives a data folder to only one of two that start together', async () => {
    const [shared, separate] = [scratchFolder(), scratchFolder()];
    const rivals = [npmStart(shared), npmStart(shared)];
    const neighbour = npmStart(separate);

    const loser = await Promise.race(rivals.map((rival) => rival.ended.then(() => rival)));
    await expectRefusal(loser, /^The data folder .* is in use by another Ticari Asistan \(pid \d+\)/);

    const owner = await registerCompany(await addressOf(rivals.find((rival) => rival !== loser)));
    const stranger = sameUserAt(await addressOf(neighbour), owner);
    expect((await owner.send('GET', '/api/identity/me')).status).toBe(200);
    expect((await stranger.send('GET', '/api/identity/me')).status).toBe(401);
  });

  it('leaves nothing running when it is stopped halfway through starting', async () => {
    const data = scratchFolder();
    const product = npmStart(data);
    await product.printed(/Starting the services/);
    const processes = processesOf(product);
    expect(await product.stop()).toBe(0);
    expect(survivorsOf(processes)).toEqual([]);
  });

  it('uses the replica set of TA_MONGODB_URI and starts no database of its own', async () => {
    const settings = { TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI, TA_DATABASE_PREFIX: 'launcher' };
    const product = npmStart(scratchFolder(), settings);
    const owner = await registerCompany(await addressOf(product));
    expect(owner.me.role).toBeDefined();
    expect(product.output).not.toContain('Starting MongoDB');
  });
});

describe('npm start refuses in one sentence', () => {
  it('a busy port', async () => {
    const { port } = await localServer();
    await expectRefusal(npmStart(scratchFolder(), { TA_PORT: port }), `Port ${port} is already in use`);
  });

  it.each([
    ['TA_PORT', 'seksen'],
    ['TA_DEMO', 'evet'],
    ['TA_MONGODB_URI', 'postgres://owner:gizli@127.0.0.1'],
    ['TA_TRUSTED_PROXIES', '-1'],
  ])('a bad %s, without repeating its value', async (name, value) => {
    const product = npmStart(scratchFolder(), { [name]: value });
    await expectRefusal(product, `Invalid setting: ${name}`);
    expect(product.errors).not.toContain(value);
  });

  it('a data folder that cannot be made', async () => {
    const file = join(writeFiles(scratchFolder(), { file: '' }), 'file');
    await expectRefusal(npmStart(file), /^The data folder .* cannot be used/);
  });

  it('a database that does not answer, without showing its password', async () => {
    const { port } = await localServer();
    const product = npmStart(scratchFolder(), { TA_MONGODB_URI: `mongodb://owner:gizli@127.0.0.1:${port}` });
    await expectRefusal(product, 'The MongoDB of TA_MONGODB_URI cannot be reached');
    expect(product.errors).not.toContain('gizli');
  });
});
