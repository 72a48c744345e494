import { addDays, businessDateAt } from '@ta/domain';
import { usePlatform } from '../../support/platform';
import { addMember, addRole, joinCompany } from '../../support/team';

const platform = usePlatform();
const KEYS = '/api/identity/api-keys';
const PARTIES = '/api/customers/parties';
const PARTY = { name: 'Cari', roles: ['customer'] };

async function makeKey(creator, scopes, extra = {}) {
  const key = await creator.post(
    KEYS,
    { name: 'Mağaza', scopes, ...extra },
    { 'idempotency-key': 'anahtar' },
  );
  const send = (method, path, body?, headers = {}) =>
    platform.visitor().send(method, path, body, { authorization: `Bearer ${key.secret}`, ...headers });
  return { ...key, send };
}

test('a key works as a bearer token within its scopes, until it is revoked', async () => {
  const owner = await platform.register();
  await owner.addParty('Işık Market');
  const key = await makeKey(owner, ['customers:view']);
  expect(key.lastUsedAt).toBeNull();
  expect((await key.send('GET', PARTIES)).body.total).toBe(1);
  expect((await key.send('POST', PARTIES, PARTY)).status).toBe(403);
  expect((await key.send('GET', '/api/identity/me')).body.permissions).toEqual(['customers:view']);
  expect((await owner.get(KEYS)).items[0].lastUsedAt).not.toBeNull();
  expect((await key.send('GET', PARTIES, undefined, { authorization: `Bearer ${key.secret}x` })).status).toBe(
    401,
  );

  await owner.ok('DELETE', `${KEYS}/${key.id}`);
  expect((await key.send('GET', PARTIES)).body).toMatchObject({ status: 401, code: 'auth/invalid-api-key' });
});

test("a password reset revokes its user's keys in every company, and nobody else's", async () => {
  const [user, host] = [await platform.register(), await platform.register()];
  await joinCompany(host, platform.mailbox, 'admin', user);
  const keys = [
    await makeKey(user, ['*']),
    await user.post(KEYS, { name: 'Konuk', scopes: ['*'] }, { 'x-company-id': host.me.companyId }),
    await makeKey(host, ['*']),
  ];
  const statusOf = async ({ secret }) =>
    (await platform.visitor().send('GET', PARTIES, undefined, { authorization: `Bearer ${secret}` })).status;
  await platform.visitor().post('/api/identity/password/forgot', { email: user.me.email });
  expect(await Promise.all(keys.map(statusOf))).toEqual([200, 200, 200]);

  const { token } = await platform.mailbox.waitFor(user.me.email, 'sıfırla');
  await platform.visitor().post('/api/identity/password/reset', { token, password: 'yeni-şifre' });
  expect(await Promise.all(keys.map(statusOf))).toEqual([401, 401, 200]);
  expect((await host.get(KEYS)).items.map(({ status }) => status)).toEqual(['active', 'revoked']);
});

test('a secret is shown once and stored nowhere', async () => {
  const owner = await platform.register();
  const { secret } = await makeKey(owner, ['*']);
  const { companyId } = owner.me;
  const stored = await Promise.all(
    ['apiKeys', 'idempotency', 'outbox'].map((name) =>
      platform.collection('identity', name).find({ companyId }).toArray(),
    ),
  );
  expect(stored[0]).toHaveLength(1);
  expect(JSON.stringify([stored, await owner.get(KEYS)])).not.toContain(secret.slice(-43));
});

test('a key works through its last day', async () => {
  const owner = await platform.register();
  const lastDay = addDays(businessDateAt(new Date(), 'Europe/Istanbul'), 2);
  const key = await makeKey(owner, ['*:view'], { expiresOn: lastDay });
  platform.setClock(`${lastDay}T23:59:00+03:00`);
  expect((await key.send('GET', PARTIES)).status).toBe(200);
  platform.setClock(`${addDays(lastDay, 1)}T00:00:00+03:00`);
  expect((await key.send('GET', PARTIES)).status).toBe(401);
  await expect(makeKey(owner, ['*'], { expiresOn: lastDay })).rejects.toThrow('geçmişte olamaz');
});

test('a key never has more than its creator holds now', async () => {
  const owner = await platform.register();
  const role = await addRole(owner, ['company:manage', 'customers:*']);
  const creator = await addMember(owner, platform.mailbox, role.id);
  await expect(makeKey(creator, ['sales:view'])).rejects.toThrow('403');
  const key = await makeKey(creator, ['customers:*']);
  expect((await key.send('POST', PARTIES, PARTY)).status).toBe(201);

  await owner.patch(`/api/identity/roles/${role.id}`, { permissions: ['customers:view'] });
  expect((await key.send('POST', PARTIES, PARTY)).status).toBe(403);
  expect((await key.send('GET', PARTIES)).status).toBe(200);
  await owner.patch(`/api/identity/members/${creator.me.id}`, { isActive: false });
  expect((await key.send('GET', PARTIES)).status).toBe(401);
});

test('a key with every scope cannot reach its creator’s other company, or manage people and keys', async () => {
  const owner = await platform.register();
  const other = await owner.post('/api/identity/companies', { name: 'İkinci Şirket' });
  const key = await makeKey(owner, ['*']);
  const replies = [
    await key.send('GET', PARTIES, undefined, { 'x-company-id': other.id }),
    await key.send('POST', KEYS, { name: 'Yavru', scopes: ['*'] }),
    await key.send('POST', '/api/identity/invitations', { email: 'a@example.com', roleId: 'admin' }),
    await key.send('POST', '/api/identity/companies', { name: 'Üçüncü Şirket' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});

test('OpenAPI offers the key, except where only people are let in', async () => {
  const { components, security, paths } = await platform.visitor().get('/api/openapi.json');
  expect(components.securitySchemes.apiKey).toMatchObject({ type: 'http', scheme: 'bearer' });
  expect(security).toContainEqual({ apiKey: [] });
  expect(paths[KEYS].post.security).toEqual([{ session: [] }]);
});
