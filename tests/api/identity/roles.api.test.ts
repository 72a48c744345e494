import { PASSWORD } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { addMember, addRole } from '../../support/team';

const platform = usePlatform();
const ROLES = '/api/identity/roles';
const CLERK = ['personnel:view', 'personnel:edit'];

async function companyWith(permissions, extra = {}) {
  const owner = await platform.register();
  const role = await addRole(owner, permissions, extra);
  return { owner, role, clerk: await addMember(owner, platform.mailbox, role.id) };
}

const change = (by, member, changes) => by.send('PATCH', `/api/identity/members/${member.me.id}`, changes);
const statusOf = async (client, path) => (await client.send('GET', path)).status;

test('a company starts with five roles, which cannot be deleted, and the owners’ cannot be changed', async () => {
  const owner = await platform.register();
  const { items } = await owner.get(ROLES);
  expect(items.map(({ id, level }) => `${level} ${id}`)).toEqual([
    '1 admin',
    '2 manager',
    '3 supervisor',
    '4 employee',
    '5 intern',
  ]);
  expect((await owner.send('DELETE', `${ROLES}/intern`)).body.code).toBe('role/fixed');
  expect((await owner.send('PATCH', `${ROLES}/admin`, { permissions: [] })).body.code).toBe('role/fixed');
});

test('a role’s change, wildcards included, holds from its members’ next request', async () => {
  const { owner, role, clerk } = await companyWith([]);
  const attempts = async (permissions) => {
    await owner.patch(`${ROLES}/${role.id}`, { permissions });
    const adding = await clerk.send('POST', '/api/customers/parties', { name: 'Cari', roles: ['customer'] });
    return [
      adding.status,
      await statusOf(clerk, '/api/products/items'),
      await statusOf(clerk, '/api/admin/logs'),
    ];
  };
  expect(await attempts(['customers:*'])).toEqual([201, 403, 403]);
  expect(await attempts(['*:view'])).toEqual([403, 200, 403]);
  expect(await attempts(['*'])).toEqual([201, 200, 403]);
  expect(await attempts(['customers:manage'])).toEqual([403, 403, 403]);
});

test('a clerk cannot add to their own rights, by any road, and nothing changes', async () => {
  const { owner, role, clerk } = await companyWith(CLERK, { level: 3 });
  const before = await owner.get(ROLES);
  const more = [...CLERK, 'accounting:view'];

  const replies = [
    await clerk.send('PATCH', `${ROLES}/${role.id}`, { permissions: more }),
    await clerk.send('PATCH', `${ROLES}/${role.id}`, { permissions: ['personnel:*'] }),
    await clerk.send('PATCH', `${ROLES}/${role.id}`, { level: 2 }),
    await clerk.send('POST', ROLES, { name: 'Muhasebe', permissions: more }),
    await change(clerk, clerk, { roleId: 'admin' }),
    await change(clerk, clerk, { roleId: 'intern' }),
    await clerk.send('POST', '/api/identity/invitations', { email: 'a@example.com', roleId: 'manager' }),
    await clerk.send('POST', '/api/products/items', { code: 'A', name: 'Ürün' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
  expect(replies[0].body.detail).toContain('Muhasebe: Görüntüleme');
  expect(await owner.get(ROLES)).toEqual(before);
  expect((await owner.get('/api/products/items')).total).toBe(0);
  expect((await clerk.get('/api/identity/me')).permissions).toEqual(CLERK);
});

test('nobody edits a role or a member above themselves, even holding every permission', async () => {
  const { owner, clerk } = await companyWith(['*'], { level: 3 });
  expect((await clerk.send('PATCH', `${ROLES}/manager`, { permissions: [] })).status).toBe(403);
  expect((await change(clerk, owner, { isActive: false })).status).toBe(403);
  expect((await clerk.send('PATCH', `${ROLES}/intern`, { permissions: [] })).status).toBe(200);
});

test('a custom role cannot pass for a system role by its id, name or level', async () => {
  const owner = await platform.register();
  const codeOf = async (fields) =>
    (await owner.send('POST', ROLES, { name: 'Özel', permissions: ['*'], ...fields })).body.code;
  for (const name of ['super_admin', 'SUPER ADMİN', 'Admin', 'owner', 'company_owner'])
    expect(await codeOf({ name })).toBe('role/name-reserved');
  expect(await codeOf({ name: 'YÖNETİCİ' })).toBe('role/name-taken');
  for (const fields of [{ id: 'super_admin' }, { level: 1 }, { permissions: ['*:edit'] }])
    expect(await codeOf(fields)).toBe('request/invalid');
});

test('a role is deleted only once nobody has it', async () => {
  const { owner, role, clerk } = await companyWith([]);
  expect((await owner.send('DELETE', `${ROLES}/${role.id}`)).body.code).toBe('role/in-use');
  await change(owner, clerk, { roleId: 'intern' });
  await owner.ok('DELETE', `${ROLES}/${role.id}`);
  expect((await owner.get(ROLES)).items).toHaveLength(5);
});

test('a deactivated user’s next request and sign-in fail, until they are reactivated', async () => {
  const { owner, clerk } = await companyWith(CLERK);
  await change(owner, clerk, { isActive: false });
  const credentials = { email: clerk.me.email, password: PASSWORD };
  expect((await clerk.send('GET', ROLES)).body).toMatchObject({ status: 401, code: 'auth/user-disabled' });
  expect((await clerk.send('POST', '/api/identity/login', credentials)).body.code).toBe('auth/user-disabled');
  await change(owner, clerk, { isActive: true });
  expect(await statusOf(clerk, ROLES)).toBe(200);
});

test('the last owner cannot be deactivated or demoted, but can hand over', async () => {
  const { owner, clerk } = await companyWith([]);
  for (const changes of [{ isActive: false }, { roleId: 'manager' }])
    expect((await change(owner, owner, changes)).body.code).toBe('member/last-owner');

  await change(owner, clerk, { roleId: 'admin' });
  expect((await change(owner, owner, { roleId: 'manager' })).status).toBe(200);
  expect((await clerk.get('/api/identity/company')).ownerId).toBe(clerk.me.id);
});

test('of two owners who remove each other at once, one stays', async () => {
  const owner = await platform.register();
  const partner = await addMember(owner, platform.mailbox, 'admin');
  const replies = await Promise.all([
    change(owner, partner, { isActive: false }),
    change(partner, owner, { isActive: false }),
  ]);
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('another company’s roles and members are not found', async () => {
  const { role, clerk } = await companyWith([]);
  const stranger = await platform.register();
  expect((await stranger.send('PATCH', `${ROLES}/${role.id}`, { name: 'Bizim' })).status).toBe(404);
  expect((await change(stranger, clerk, { isActive: false })).status).toBe(404);
});
