import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../../support/client';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
let admin;
beforeAll(async () => (admin = await platform.superAdmin()));

const companyPath = (owner) => `/api/identity/platform/companies/${owner.me.companyId}`;
const userPath = (client) => `/api/identity/platform/users/${client.me.id}`;
const signIn = ({ me }) =>
  platform.visitor().send('POST', '/api/identity/login', { email: me.email, password: PASSWORD });
const word = () => `x${randomUUID().slice(0, 8)}`;

test('a suspended company is turned away at its next request, and comes back whole', async () => {
  const [owner, neighbour] = [await platform.register(), await platform.register()];
  const party = await owner.addParty('Kalıcı Cari');

  await admin.patch(companyPath(owner), { isActive: false });
  const refusal = {
    status: 401,
    body: { detail: 'Şirketiniz askıya alınmış durumda. Lütfen yöneticiniz ile iletişime geçin.' },
  };
  expect(await owner.send('GET', '/api/customers/parties')).toMatchObject(refusal);
  expect(await signIn(owner)).toMatchObject(refusal);
  expect((await signIn(neighbour)).status).toBe(200);

  await admin.patch(companyPath(owner), { isActive: true });
  expect((await owner.get('/api/customers/parties')).items).toEqual([party]);
  const { items } = await owner.get('/api/admin/audit-log?q=askiya');
  expect(items).toMatchObject([{ actorName: 'Sistem Yöneticisi', summary: 'Deneme Ticaret askıya alındı' }]);
});

test('a deactivated user is turned away until restored', async () => {
  const owner = await platform.register();
  await admin.patch(userPath(owner), { isActive: false });
  expect((await owner.send('GET', '/api/identity/me')).body.detail).toBe(
    'Hesabınız pasif durumda. Lütfen yöneticiniz ile iletişime geçin.',
  );
  const inactive = await admin.get(
    `/api/identity/platform/users?status=inactive&companyId=${owner.me.companyId}`,
  );
  expect(inactive.items).toMatchObject([{ email: owner.me.email, roleName: 'Yönetici', isActive: false }]);

  await admin.patch(userPath(owner), { isActive: true });
  expect((await signIn(owner)).status).toBe(200);
});

test('a super admin cannot lock themselves out', async () => {
  expect((await admin.send('PATCH', userPath(admin), { isActive: false })).status).toBe(409);
  expect((await admin.send('PATCH', companyPath(admin), { isActive: false })).status).toBe(404);
  expect((await admin.get('/api/identity/me')).role).toBe('super_admin');
});

test('companies and users are found whatever the case and accents, and a query is only text', async () => {
  const tag = word();
  const owner = await platform.register({ companyName: `IŞIK Çelik ${tag}`, name: `Gül İnce ${tag}` });
  const find = async (list, q) =>
    (await admin.get(`/api/identity/platform/${list}?q=${encodeURIComponent(q)}`)).items;

  expect(await find('companies', `isik celik ${tag}`)).toMatchObject([
    { id: owner.me.companyId, planType: 'basic', userCount: 1, owner: { email: owner.me.email } },
  ]);
  expect(await find('users', `GUL ince ${tag}`)).toMatchObject([{ id: owner.me.id }]);
  expect(await find('users', owner.me.email)).toMatchObject([{ id: owner.me.id }]);
  expect(await find('companies', '.*')).toEqual([]);
});

test("the census counts customers, not the operator's own company", async () => {
  const before = await admin.get('/api/identity/platform/census');
  await platform.superAdmin();
  await admin.patch(companyPath(await platform.register()), { planType: 'professional', isActive: false });
  expect(await admin.get('/api/identity/platform/census')).toEqual({
    ...before,
    companies: before.companies + 1,
    suspendedCompanies: before.suspendedCompanies + 1,
    users: before.users + 1,
    byPlan: { ...before.byPlan, professional: before.byPlan.professional + 1 },
  });
});

test('a super admin cannot enter another company', async () => {
  const owner = await platform.register();
  const party = await owner.addParty('Gizli Cari');
  const inTheirs = { 'x-company-id': owner.me.companyId };

  for (const path of ['/api/customers/parties', '/api/admin/audit-log', '/api/identity/company'])
    expect((await admin.send('GET', path, undefined, inTheirs)).status).toBe(403);
  const write = await admin.send(
    'POST',
    '/api/customers/parties',
    { name: 'Sızma', roles: ['customer'] },
    inTheirs,
  );
  expect(write.status).toBe(403);
  expect((await admin.send('GET', `/api/customers/parties/${party.id}`)).status).toBe(404);
  expect((await owner.get('/api/customers/parties')).total).toBe(1);
});

test('a company cannot change its own plan or standing', async () => {
  const owner = await platform.register();
  expect((await owner.send('PATCH', companyPath(owner), { planType: 'enterprise' })).status).toBe(403);
  expect((await owner.send('PATCH', '/api/identity/company', { planType: 'enterprise' })).status).toBe(400);
  expect((await admin.send('PATCH', companyPath(owner), { planType: 'operator' })).status).toBe(400);
  expect((await admin.get(companyPath(owner))).planType).toBe('basic');
});
