import { PASSWORD } from '../../support/client';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { API, isSignedIn, logIn, NEW_PASSWORD, outcome } from './accounts';

const platform = usePlatform();
const HOUR_MS = 3_600_000;
const DEAD_LINK = '400 auth/invalid-link';

const verify = (token) => outcome(platform.visitor().send('POST', `${API}/verify`, { token }));
const reset = (token, password = NEW_PASSWORD) =>
  outcome(platform.visitor().send('POST', `${API}/password/reset`, { token, password }));
const verificationToken = async ({ me }, nth = 1) =>
  (await platform.mailbox.waitFor(me.email, 'doğrulayın', nth)).token;

async function resetToken({ me }) {
  await platform.visitor().post(`${API}/password/forgot`, { email: ` ${me.email.toUpperCase()} ` });
  return (await platform.mailbox.waitFor(me.email, 'sıfırlayın')).token;
}

describe('a verification link', () => {
  it('verifies the address once, from any browser', async () => {
    const owner = await platform.register();
    const token = await verificationToken(owner);
    expect(owner.me.emailVerified).toBe(false);
    expect([await verify(token), await verify(token)]).toEqual(['200', DEAD_LINK]);
    expect((await owner.get(`${API}/me`)).emailVerified).toBe(true);
    expect(await outcome(owner.send('POST', `${API}/verify/resend`))).toBe('409 auth/already-verified');
  });

  it('gives way to a newer one, and lasts three days', async () => {
    const owner = await platform.register();
    const first = await verificationToken(owner);
    await owner.post(`${API}/verify/resend`);
    const second = await verificationToken(owner, 2);
    expect(await verify(first)).toBe(DEAD_LINK);
    platform.setClock(Date.now() + 73 * HOUR_MS);
    expect(await verify(second)).toBe(DEAD_LINK);
    platform.setClock(Date.now() + 71 * HOUR_MS);
    expect(await verify(second)).toBe('200');
  });

  it('cannot reset a password', async () => {
    expect(await reset(await verificationToken(await platform.register()))).toBe(DEAD_LINK);
  });
});

describe('a reset link', () => {
  it('replaces the password and ends every sign-in', async () => {
    const owner = await platform.register();
    const token = await resetToken(owner);
    expect(await reset(token, '12345')).toBe('400 request/invalid');
    expect(await reset(token)).toBe('200');

    expect(await isSignedIn(owner)).toBe(false);
    expect(await outcome(logIn(owner, owner.me.email))).toBe('401 auth/invalid-credential');
    expect((await logIn(owner, owner.me.email, { password: NEW_PASSWORD })).body.emailVerified).toBe(true);
  });

  it('lets one of two simultaneous uses through', async () => {
    const token = await resetToken(await platform.register());
    expect((await Promise.all([reset(token), reset(token, 'başka-şifre')])).sort()).toEqual([
      '200',
      DEAD_LINK,
    ]);
  });

  it('lasts an hour', async () => {
    const token = await resetToken(await platform.register());
    platform.setClock(Date.now() + HOUR_MS + 1000);
    expect(await reset(token)).toBe(DEAD_LINK);
  });

  it('dies when the password is changed', async () => {
    const owner = await platform.register();
    const token = await resetToken(owner);
    await owner.post(`${API}/password/change`, { currentPassword: PASSWORD, password: NEW_PASSWORD });
    expect(await reset(token, 'başka-şifre')).toBe(DEAD_LINK);
  });

  it('is asked for with the same reply whether or not the address is registered', async () => {
    const { me } = await platform.register();
    const stranger = `yok-${me.email}`;
    for (const email of [stranger, me.email])
      expect(await platform.visitor().post(`${API}/password/forgot`, { email })).toEqual({ ok: true });
    await platform.mailbox.waitFor(me.email, 'sıfırlayın');
    expect(await platform.collection('mail', 'mail').countDocuments({ to: stranger })).toBe(0);
  });

  it('is not mailed once a newer one has replaced it', async () => {
    const { me } = await platform.register();
    await platform.whileDown('mail', async () => {
      for (let asked = 0; asked < 2; asked++)
        await platform.visitor().post(`${API}/password/forgot`, { email: me.email });
    });
    await eventually(async () => {
      const mails = platform
        .collection('mail', 'mail')
        .find({ to: me.email, 'message.subject': /sıfırlayın/ });
      expect((await mails.toArray()).map(({ state }) => state).sort()).toEqual(['cancelled', 'sent']);
    });
    expect(await reset((await platform.mailbox.waitFor(me.email, 'sıfırlayın')).token)).toBe('200');
  });
});
