import { SAMPLE_LOGIN, tenantsApi, urlOf } from '@ta/contracts';
import { PASSWORD } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { addMember, invite, newAddress } from '../../support/team';

const platform = usePlatform({ TA_LIMIT_INVITATIONS: '5' });
const INVITATIONS = '/api/identity/invitations';

const accept = (client, token, fields: object = { name: 'Yeni Çalışan', password: PASSWORD }) =>
  client.send('POST', `${INVITATIONS}/accept`, { token, ...fields });
const refusalOf = async (token) => (await accept(platform.visitor(), token)).body.code;

test('a new person sets a password and joins in the invited role; the link works once', async () => {
  const owner = await platform.register({ companyName: 'Işık Gıda' });
  const { token, email } = await invite(owner, platform.mailbox, 'employee');
  const guest = platform.visitor();
  expect(await guest.post(`${INVITATIONS}/read`, { token })).toMatchObject({
    companyName: 'Işık Gıda',
    roleName: 'Çalışan',
    hasLogin: false,
  });
  expect((await accept(guest, token, { name: 'Yeni Çalışan' })).body.detail).toBe('Şifre gereklidir');

  await accept(guest, token);
  const joined = { email, role: 'employee', companyId: owner.me.companyId, emailVerified: true };
  expect(await guest.get('/api/identity/me')).toMatchObject(joined);
  expect(await platform.visitor().post('/api/identity/login', { email, password: PASSWORD })).toMatchObject(
    joined,
  );
  expect(await refusalOf(token)).toBe('auth/invalid-link');
  expect((await owner.get(INVITATIONS)).items).toEqual([]);
});

test('an existing login joins only with its own password, which the link cannot replace', async () => {
  const [owner, guest] = [await platform.register(), await platform.register()];
  const { token } = await invite(owner, platform.mailbox, 'manager', guest.me.email);
  expect((await accept(owner, token, {})).body.detail).toBe('Şifre gereklidir');
  expect((await accept(owner, token, { password: 'başka-şifre' })).body.code).toBe('auth/wrong-password');

  const browser = platform.visitor();
  expect((await accept(browser, token, { password: PASSWORD })).body.isSignedIn).toBe(false);
  expect(browser.cookie).toBe('');
  const { items } = await guest.get('/api/identity/companies');
  expect(items.map(({ roleName }) => roleName).sort()).toEqual(['Müdür', 'Yönetici']);
});

test('resending replaces the link, and revoking ends it', async () => {
  const owner = await platform.register();
  const { id, email, token } = await invite(owner, platform.mailbox, 'intern');
  await owner.post(`${INVITATIONS}/${id}/resend`);
  const second = await platform.mailbox.waitFor(email, 'davet', 2);
  expect(await refusalOf(token)).toBe('auth/invalid-link');
  expect((await owner.post(`${INVITATIONS}/read`, { token: second.token })).email).toBe(email);

  await owner.ok('DELETE', `${INVITATIONS}/${id}`);
  expect(await refusalOf(second.token)).toBe('auth/invalid-link');
});

test('an invitation expires after seven days', async () => {
  const owner = await platform.register();
  const { token } = await invite(owner, platform.mailbox, 'intern');
  platform.setClock(Date.now() + 169 * 3_600_000);
  expect(await refusalOf(token)).toBe('auth/invalid-link');
  expect((await owner.get(INVITATIONS)).items[0].isExpired).toBe(true);
});

test('an invitation lapses when its sender loses the right to give its role', async () => {
  const owner = await platform.register();
  const partner = await addMember(owner, platform.mailbox, 'admin');
  const { token } = await invite(partner, platform.mailbox, 'admin');
  await owner.patch(`/api/identity/members/${partner.me.id}`, { isActive: false });
  expect(await refusalOf(token)).toBe('auth/invalid-link');
});

test('an invitation lapses when the operator deactivates its sender', async () => {
  const [owner, operator] = [await platform.register(), await platform.superAdmin()];
  const { token } = await invite(owner, platform.mailbox, 'admin');
  await operator.patch(urlOf(tenantsApi.updatePlatformUser, { params: { id: owner.me.id } }), {
    isActive: false,
  });
  expect(await refusalOf(token)).toBe('auth/invalid-link');
});

test('the sample login, whose password is public, cannot be invited', async () => {
  const owner = await platform.register();
  const { body } = await owner.send('POST', INVITATIONS, { email: SAMPLE_LOGIN.email, roleId: 'intern' });
  expect(body.errors).toEqual([{ path: 'email', message: expect.stringContaining('davet edilemez') }]);
});

test('nobody is invited twice, and a sender’s invitations are throttled', async () => {
  const owner = await platform.register();
  const codeOf = async (email, roleId = 'intern') =>
    (await owner.send('POST', INVITATIONS, { email, roleId })).body.code;
  const { email } = await invite(owner, platform.mailbox, 'intern');
  expect(await codeOf(email.toUpperCase())).toBe('invitation/already-sent');
  expect(await codeOf(owner.me.email)).toBe('invitation/already-member');
  expect(await codeOf(newAddress(), 'super_admin')).toBe('request/invalid');
  expect(await codeOf(newAddress())).toBeUndefined();
  expect(await codeOf(newAddress())).toBe('auth/too-many-requests');
});
