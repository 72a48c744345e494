import { PASSWORD } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { joinCompany } from '../../support/team';
import { API, elsewhere, isSignedIn, logIn, NEW_PASSWORD, outcome } from './accounts';

const platform = usePlatform();
const HOUR_MS = 3_600_000;
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';

const dataUrl = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
const setUser = ({ me }, fields) =>
  platform.collection('identity', 'users').updateOne({ _id: me.id }, { $set: fields });
const change = (client, currentPassword, password) =>
  client.send('POST', `${API}/password/change`, { currentPassword, password });

describe('changing the password', () => {
  it('ends the other sign-ins and keeps this one', async () => {
    const owner = await platform.register();
    const other = await elsewhere(platform, owner);
    expect(await outcome(change(owner, PASSWORD, NEW_PASSWORD))).toBe('200');
    expect([await isSignedIn(owner), await isSignedIn(other)]).toEqual([true, false]);
    await elsewhere(platform, owner, { password: NEW_PASSWORD });
  });

  it('needs the current password and a different new one', async () => {
    const owner = await platform.register();
    expect((await change(owner, 'yanlış-şifre', NEW_PASSWORD)).body).toMatchObject({
      status: 400,
      code: 'auth/wrong-password',
      errors: [{ path: 'currentPassword', message: 'Hatalı şifre' }],
    });
    expect((await change(owner, PASSWORD, PASSWORD)).body.detail).toBe(
      'Yeni şifre mevcut şifreden farklı olmalıdır',
    );
  });

  it.each(['isFirstLogin', 'mustChangePassword'])('comes before all else while %s is set', async (flag) => {
    const owner = await platform.register();
    await setUser(owner, { [flag]: true });
    expect((await owner.get(`${API}/me`))[flag]).toBe(true);
    for (const path of ['/api/customers/parties', `${API}/company`, `${API}/security`])
      expect(await outcome(owner.send('GET', path))).toBe('403 auth/password-change-required');

    expect((await change(owner, PASSWORD, NEW_PASSWORD)).body[flag]).toBe(false);
    expect((await owner.get('/api/customers/parties')).total).toBe(0);
  });
});

describe('an API key', () => {
  it("cannot reach its maker's account", async () => {
    const owner = await platform.register();
    const key = await owner.post(`${API}/api-keys`, { name: 'Mağaza', scopes: ['*'] });
    const headers = { authorization: `Bearer ${key.secret}` };
    expect((await platform.visitor().send('GET', '/api/customers/parties', undefined, headers)).status).toBe(
      200,
    );
    expect((await platform.visitor().send('GET', `${API}/security`, undefined, headers)).status).toBe(403);
    expect(
      (await platform.visitor().send('PATCH', `${API}/profile`, { name: 'Başka Ad' }, headers)).status,
    ).toBe(403);
  });
});

describe('a super_admin', () => {
  it('holds everything, and gets in even when their own company is suspended', async () => {
    const owner = await platform.register();
    await setUser(owner, { isSuperAdmin: true });
    await platform
      .collection('identity', 'companies')
      .updateOne({ _id: owner.me.companyId }, { $set: { isActive: false } });
    expect(await owner.get(`${API}/me`)).toMatchObject({
      role: 'super_admin',
      permissions: ['*'],
      isSuperAdmin: true,
    });
  });

  it("is an ordinary owner in a customer's company that is handed to them, and can be removed from it", async () => {
    const [owner, operator] = [await platform.register(), await platform.superAdmin()];
    const there = { 'x-company-id': owner.me.companyId };
    await joinCompany(owner, platform.mailbox, 'admin', operator);
    await owner.patch(`${API}/members/${owner.me.id}`, { roleId: 'manager' });
    expect(await operator.ok('GET', `${API}/me`, undefined, there)).toMatchObject({
      role: 'admin',
      company: { ownerId: operator.me.id },
    });

    await operator.ok('PATCH', `${API}/members/${owner.me.id}`, { roleId: 'admin' }, there);
    await owner.patch(`${API}/members/${operator.me.id}`, { isActive: false });
    expect((await owner.get(`${API}/company`)).ownerId).toBe(owner.me.id);
    expect((await operator.get(`${API}/me`)).role).toBe('super_admin');
  });

  it('cannot be made through the profile', async () => {
    const owner = await platform.register();
    expect(await outcome(owner.send('PATCH', `${API}/profile`, { isSuperAdmin: true }))).toBe(
      '400 request/invalid',
    );
  });
});

describe('the profile', () => {
  it('changes field by field', async () => {
    const owner = await platform.register();
    await owner.patch(`${API}/profile`, { name: ' Işıl Öz ' });
    expect(await owner.patch(`${API}/profile`, { phone: '+90 532 000 00 01' })).toMatchObject({
      name: 'Işıl Öz',
      phone: '+905320000001',
    });
  });

  it('serves a photo as what its bytes are, to signed-in users, until it is removed', async () => {
    const owner = await platform.register();
    const { photoURL } = await owner.patch(`${API}/profile`, { photo: dataUrl('text/html', PNG) });
    const reply = await fetch(platform.url + photoURL, { headers: { cookie: owner.cookie } });
    expect([reply.headers.get('content-type'), reply.headers.get('x-content-type-options')]).toEqual([
      'image/png',
      'nosniff',
    ]);
    expect(Buffer.from(await reply.arrayBuffer())).toEqual(PNG);
    expect((await platform.visitor().send('GET', photoURL)).status).toBe(401);

    expect((await owner.patch(`${API}/profile`, { photo: null })).photoURL).toBeNull();
    expect((await owner.send('GET', photoURL)).status).toBe(404);
  });

  it.each([
    [
      'an SVG named as a PNG',
      '<svg xmlns="http://www.w3.org/2000/svg"/>',
      'Görsel PNG, JPEG ya da WebP biçiminde olmalıdır',
    ],
    ['one byte too many', Buffer.concat([PNG], 512 * 1024 + 1), 'Görsel en fazla 512 KB olabilir'],
  ])('refuses %s and keeps the old photo', async (_, bytes, detail) => {
    const owner = await platform.register();
    const { photoURL } = await owner.patch(`${API}/profile`, { photo: dataUrl('image/png', PNG) });
    const { body } = await owner.send('PATCH', `${API}/profile`, { photo: dataUrl('image/png', bytes) });
    expect(body).toMatchObject({ status: 400, detail });
    expect((await owner.send('GET', photoURL)).status).toBe(200);
  });
});

describe('sign-ins', () => {
  it('are listed by device, and only their owner can end them', async () => {
    const [owner, stranger] = await Promise.all([platform.register(), platform.register()]);
    const phone = await elsewhere(platform, owner, {}, { 'user-agent': IPHONE });
    const { signIns } = await owner.get(`${API}/security`);
    expect(signIns).toMatchObject([
      { isCurrent: true },
      { isCurrent: false, device: 'Safari · iOS', isMobile: true, ip: '127.0.0.1' },
    ]);

    const path = `${API}/sign-ins/${signIns[1].id}`;
    expect((await stranger.send('DELETE', path)).status).toBe(404);
    expect(await isSignedIn(phone)).toBe(true);
    await owner.ok('DELETE', path);
    expect(await isSignedIn(phone)).toBe(false);
  });

  it('can all be ended but the current one', async () => {
    const owner = await platform.register();
    const others = [await elsewhere(platform, owner), await elsewhere(platform, owner)];
    await owner.ok('DELETE', `${API}/sign-ins`);
    expect(await Promise.all([owner, ...others].map(isSignedIn))).toEqual([true, false, false]);
  });

  it('last 30 days when remembered; otherwise until the browser closes or 12 hours pass unused', async () => {
    const { me } = await platform.register();
    const [remembered, passing] = [platform.visitor(), platform.visitor()];
    expect((await logIn(remembered, me.email, { rememberMe: true })).headers.get('set-cookie')).toContain(
      'Max-Age=2592000',
    );
    expect((await logIn(passing, me.email)).headers.get('set-cookie')).not.toContain('Max-Age');

    const start = Date.now();
    for (const [hours, expected] of [
      [11, [true, true]],
      [22, [true, true]],
      [35, [true, false]],
      [721, [false, false]],
    ]) {
      platform.setClock(start + hours * HOUR_MS);
      expect([await isSignedIn(remembered), await isSignedIn(passing)]).toEqual(expected);
    }
  });
});
