import { PASSWORD } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { API, codeAt, elsewhere, isSignedIn, logIn, NEW_PASSWORD, outcome } from './accounts';

const platform = usePlatform();
const STEP_MS = 30_000;
const WRONG_CODE = '400 auth/invalid-code';
const proof = { currentPassword: PASSWORD };

async function verify({ me }) {
  const { token } = await platform.mailbox.waitFor(me.email, 'doğrulayın');
  await platform.visitor().post(`${API}/verify`, { token });
}

async function protectedUser() {
  const owner = await platform.register();
  await verify(owner);
  const now = platform.setClock(Date.now()).getTime();
  const { secret } = await owner.post(`${API}/totp/start`, proof);
  const code = (step) => codeAt(secret, now + step * STEP_MS);
  const { recoveryCodes } = await owner.post(`${API}/totp/confirm`, { code: code(0) });
  const signIn = (extra = {}) => outcome(logIn(platform.visitor(), owner.me.email, extra));
  return { owner, secret, code, recoveryCodes, signIn };
}

describe('two-step sign-in', () => {
  it('cannot be put on an address that nobody has shown to be theirs', async () => {
    const stranger = await platform.register();
    expect(await outcome(stranger.send('POST', `${API}/totp/start`, proof))).toBe('409 auth/not-verified');
  });

  it('takes the password to set up, is off until a right code confirms it, and then ends other sign-ins', async () => {
    const owner = await platform.register();
    await verify(owner);
    expect(await outcome(owner.send('POST', `${API}/totp/start`, { currentPassword: 'yanlış' }))).toBe(
      '400 auth/wrong-password',
    );
    const { secret, uri } = await owner.post(`${API}/totp/start`, proof);
    expect(new URL(uri).searchParams.get('secret')).toBe(secret);
    expect(await outcome(owner.send('POST', `${API}/totp/confirm`, { code: 'şifreş' }))).toBe(WRONG_CODE);

    const other = await elsewhere(platform, owner);
    await owner.post(`${API}/totp/confirm`, { code: codeAt(secret, Date.now()) });
    expect([await isSignedIn(owner), await isSignedIn(other)]).toEqual([true, false]);
    expect(await outcome(owner.send('POST', `${API}/totp/start`, proof))).toBe('409 auth/totp-on');
  });

  it('stores the secret encrypted, and falls back on recovery codes when it cannot be opened', async () => {
    const [{ owner, secret, code, recoveryCodes, signIn }, other] = [
      await protectedUser(),
      await protectedUser(),
    ];
    const factors = platform.collection('identity', 'secondFactors');
    expect(JSON.stringify(await factors.findOne({ _id: owner.me.id }))).not.toContain(secret);

    const { sealedSecret } = await factors.findOne({ _id: other.owner.me.id });
    await factors.updateOne({ _id: owner.me.id }, { $set: { sealedSecret } });
    for (const typed of [code(1), other.code(1)])
      expect(await signIn({ code: typed })).toBe('409 auth/code-unreadable');
    expect((await logIn(platform.visitor(), owner.me.email, { code: recoveryCodes[0] })).status).toBe(200);
  });

  it('asks for a code only after the right password, and takes each code once', async () => {
    const { code, signIn } = await protectedUser();
    expect(await signIn({ password: 'yanlış-şifre', code: code(1) })).toBe('401 auth/invalid-credential');
    expect(await signIn()).toBe('401 auth/code-required');
    expect(await signIn({ code: code(0) })).toBe(WRONG_CODE);
    expect(await signIn({ code: code(3) })).toBe(WRONG_CODE);
    expect((await Promise.all([signIn({ code: code(1) }), signIn({ code: code(1) })])).sort()).toEqual([
      '200',
      WRONG_CODE,
    ]);
  });

  it('takes each recovery code once, however it is typed, and stores none', async () => {
    const { owner, recoveryCodes, signIn } = await protectedUser();
    expect(await signIn({ code: recoveryCodes[0].toLowerCase().replaceAll('-', ' ') })).toBe('200');
    expect(await signIn({ code: recoveryCodes[0] })).toBe(WRONG_CODE);
    expect((await owner.get(`${API}/security`)).totp).toEqual({ recoveryCodesLeft: 9 });
    const stored = await platform.collection('identity', 'secondFactors').findOne({ _id: owner.me.id });
    expect(JSON.stringify(stored)).not.toContain(recoveryCodes[1].replaceAll('-', ''));
  });

  it('drops the old recovery codes when they are renewed', async () => {
    const { owner, code, recoveryCodes, signIn } = await protectedUser();
    const renewed = await owner.post(`${API}/totp/recovery-codes`, { ...proof, code: code(1) });
    expect([
      await signIn({ code: recoveryCodes[0] }),
      await signIn({ code: renewed.recoveryCodes[0] }),
    ]).toEqual([WRONG_CODE, '200']);
  });

  it('takes both the password and a code to turn off', async () => {
    const { owner, code, signIn } = await protectedUser();
    const stop = (body) => outcome(owner.send('POST', `${API}/totp/stop`, body));
    expect(await stop({ currentPassword: 'yanlış', code: code(1) })).toBe('400 auth/wrong-password');
    expect(await stop({ ...proof, code: code(5) })).toBe(WRONG_CODE);
    expect(await stop({ ...proof, code: code(1) })).toBe('200');
    expect(await signIn()).toBe('200');
  });

  it('stops after ten wrong codes, which a password reset neither clears nor skips', async () => {
    const { owner, code, signIn } = await protectedUser();
    for (let tried = 0; tried < 10; tried++) expect(await signIn({ code: 'yanlış' })).toBe(WRONG_CODE);

    await platform.visitor().post(`${API}/password/forgot`, { email: owner.me.email });
    const { token } = await platform.mailbox.waitFor(owner.me.email, 'sıfırlayın');
    await platform.visitor().post(`${API}/password/reset`, { token, password: NEW_PASSWORD });
    expect(await signIn({ password: NEW_PASSWORD })).toBe('401 auth/code-required');
    expect(await signIn({ password: NEW_PASSWORD, code: code(1) })).toBe('429 auth/too-many-requests');
  });
});
