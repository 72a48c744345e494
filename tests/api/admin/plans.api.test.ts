import { DEFAULT_PLATFORM_SETTINGS } from '@ta/contracts';
import { registration } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { addMember, invite, newAddress } from '../../support/team';

const platform = usePlatform();
let admin;
const set = (changes) => admin.patch('/api/admin/settings', changes);
const companyPath = (owner) => `/api/identity/platform/companies/${owner.me.companyId}`;
const tryWriting = (owner) =>
  owner.send('POST', '/api/customers/parties', { name: 'Cari', roles: ['customer'] });

beforeAll(async () => {
  // Signed in on the last day that a test moves the clock to, so the sign-in holds on all of them.
  platform.setClock('2041-03-09T00:00:00Z');
  admin = await platform.superAdmin();
  platform.setClock(Date.now());
});
afterEach(() => set(DEFAULT_PLATFORM_SETTINGS));

test('by default there is no trial and no user limit', async () => {
  const owner = await platform.register();
  expect(await owner.get('/api/identity/plan')).toEqual({ userCount: 1, userLimit: null, trial: null });
});

test('closed sign-ups refuse a new company at once, naming the support address', async () => {
  const owner = await platform.register();
  await set({ signUpsOpen: false, supportEmail: 'yardim@example.org' });
  expect(await platform.visitor().send('POST', '/api/identity/register', registration())).toMatchObject({
    status: 403,
    body: { code: 'auth/operation-not-allowed', detail: expect.stringContaining('yardim@example.org') },
  });
  expect(await platform.visitor().get('/api/admin/public-settings')).toEqual({
    signUpsOpen: false,
    supportEmail: 'yardim@example.org',
  });
  expect((await owner.send('POST', '/api/identity/companies', { name: 'İkinci Şirket' })).status).toBe(403);
  expect((await tryWriting(owner)).status).toBe(201);
});

test('a bad setting is refused, and nothing else of the request is kept', async () => {
  const { body } = await admin.send('PATCH', '/api/admin/settings', { signUpsOpen: false, trialDays: 0 });
  expect(body.detail).toBe('Deneme süresi 1 ile 90 gün arasında olmalıdır');
  expect(await admin.get('/api/admin/settings')).toEqual(DEFAULT_PLATFORM_SETTINGS);
});

test('a trial runs through its seventh full day; then the company reads but cannot write', async () => {
  platform.setClock('2041-03-01T09:00:00Z');
  await set({ trialsOn: true });
  const owner = await platform.register();
  expect((await owner.get('/api/identity/plan')).trial).toEqual({ endsOn: '2041-03-08', daysLeft: 7 });
  const later = async (moment) => {
    platform.setClock(moment);
    await owner.post('/api/identity/login', { email: owner.me.email, password: registration().password });
  };

  await later('2041-03-08T20:59:00Z');
  expect((await tryWriting(owner)).status).toBe(201);

  await later('2041-03-08T21:00:00Z');
  expect(await tryWriting(owner)).toMatchObject({
    status: 402,
    body: { code: 'plan/trial-expired', detail: expect.stringContaining('Deneme süreniz doldu') },
  });
  expect((await owner.get('/api/customers/parties')).total).toBe(1);
  expect((await owner.send('GET', '/api/accounting/trial-balance')).status).toBe(200);
  const expired = await admin.get('/api/identity/platform/companies?status=expired&limit=200');
  expect(expired.items.map(({ id }) => id)).toContain(owner.me.companyId);

  await admin.patch(companyPath(owner), { planType: 'professional', trialEndsOn: null });
  expect((await tryWriting(owner)).status).toBe(201);
});

test('turning trials on locks out no existing company, and turning them off frees an expired one', async () => {
  const owner = await platform.register();
  await set({ trialsOn: true });
  expect((await owner.get('/api/identity/plan')).trial).toBeNull();

  await admin.patch(companyPath(owner), { trialEndsOn: '2020-01-01' });
  expect((await tryWriting(owner)).status).toBe(402);
  await set({ trialsOn: false });
  expect((await tryWriting(owner)).status).toBe(201);
});

test.each([
  ['basic', 5],
  ['professional', 25],
  ['enterprise', null],
])('with limits on, the %s plan allows %s users', async (planType, userLimit) => {
  const owner = await platform.register();
  await set({ userLimitsOn: true });
  await admin.patch(companyPath(owner), { planType });
  expect((await owner.get('/api/identity/plan')).userLimit).toBe(userLimit);
});

test('a full plan takes no further invitation, acceptance or reactivation until a place is free', async () => {
  const owner = await platform.register();
  const members = await Promise.all([1, 2, 3, 4].map(() => addMember(owner, platform.mailbox, 'employee')));
  const { token } = await invite(owner, platform.mailbox, 'employee');
  await set({ userLimitsOn: true });
  const full = {
    status: 409,
    body: { code: 'plan/user-limit', detail: expect.stringContaining('en fazla 5') },
  };
  const inviteAnother = () =>
    owner.send('POST', '/api/identity/invitations', { email: newAddress(), roleId: 'intern' });
  const accept = () =>
    platform
      .visitor()
      .send('POST', '/api/identity/invitations/accept', { token, name: 'Altıncı', password: 'gizli-1' });
  const setActive = (isActive) =>
    owner.send('PATCH', `/api/identity/members/${members[0].me.id}`, { isActive });

  expect(await inviteAnother()).toMatchObject(full);
  expect(await accept()).toMatchObject(full);
  await setActive(false);
  // The open invitation holds the freed place.
  expect(await inviteAnother()).toMatchObject(full);
  expect((await accept()).status).toBeLessThan(300);
  expect(await setActive(true)).toMatchObject(full);

  await admin.patch(companyPath(owner), { planType: 'professional' });
  expect((await setActive(true)).status).toBe(200);
});

test("an expired company's API key cannot write, and can still be revoked", async () => {
  const owner = await platform.register();
  const key = await owner.post('/api/identity/api-keys', {
    name: 'Mağaza',
    scopes: ['customers:view', 'customers:create'],
  });
  await set({ trialsOn: true });
  await admin.patch(companyPath(owner), { trialEndsOn: '2020-01-01' });
  const withKey = (method, body?) =>
    platform
      .visitor()
      .send(method, '/api/customers/parties', body, { authorization: `Bearer ${key.secret}` });

  expect((await withKey('GET')).status).toBe(200);
  expect((await withKey('POST', { name: 'Cari', roles: ['customer'] })).status).toBe(402);
  await owner.ok('DELETE', `/api/identity/api-keys/${key.id}`);
  expect((await withKey('GET')).status).toBe(401);
});
