import { SAMPLE_LOGIN } from '@ta/contracts';
import { registration } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { newPrefix } from '../../support/toy-services';
import { API, elsewhere, logIn, NEW_PASSWORD, outcome } from './accounts';

const settings = {
  TA_DATABASE_PREFIX: newPrefix(),
  TA_TRUSTED_PROXIES: '1',
  TA_LIMIT_SIGN_UPS: '',
  TA_LIMIT_ACCOUNT_FAILURES: '3',
  TA_LIMIT_ADDRESS_FAILURES: '6',
  TA_LIMIT_ACCOUNT_MAILS: '2',
};
const platform = usePlatform(settings);
const replica = usePlatform(settings);

const THROTTLED = '429 auth/too-many-requests';
const REFUSED = '401 auth/invalid-credential';
const WRONG = { password: 'yanlış-şifre' };

/** The header with which a reverse proxy names the visitor. */
const from = (address) => ({ 'x-forwarded-for': address });
const times = (count, action) => Promise.all(Array.from({ length: count }, (_, index) => action(index)));
const signIn = (email, address, extra = {}, server = platform) =>
  outcome(logIn(server.visitor(), email, extra, from(address)));

describe('signing up', () => {
  it('is allowed 30 times an hour from one address', async () => {
    const start = platform.setClock(Date.now()).getTime();
    const signUp = (address) =>
      platform.visitor().send('POST', `${API}/register`, registration(), from(address));
    expect(await times(30, () => outcome(signUp('192.0.2.1')))).toEqual(Array(30).fill('201'));

    platform.setClock(start + 59 * 60_000);
    const { status, body, headers } = await signUp('192.0.2.1');
    expect([`${status} ${body.code}`, headers.get('retry-after')]).toEqual([THROTTLED, '60']);
    expect(await outcome(signUp('192.0.2.2'))).toBe('201');
    platform.setClock(start + 60 * 60_000);
    expect(await outcome(signUp('192.0.2.1'))).toBe('201');
  });
});

describe('signing in', () => {
  it('counts no successes, even when they arrive together', async () => {
    const { me } = await platform.register();
    expect(await times(8, () => signIn(me.email, '192.0.2.10'))).toEqual(Array(8).fill('200'));
  });

  it("shares an account's count between replicas and addresses, until 15 minutes have passed", async () => {
    const { me } = await platform.register();
    const tries = await times(8, (index) =>
      signIn(me.email, `192.0.2.2${index}`, WRONG, index % 2 ? platform : replica),
    );
    expect(tries.sort()).toEqual([...Array(3).fill(REFUSED), ...Array(5).fill(THROTTLED)]);
    expect(await signIn(me.email, '192.0.2.30')).toBe(THROTTLED);
    platform.setClock(Date.now() + 15 * 60_000);
    expect(await signIn(me.email, '192.0.2.30')).toBe('200');
  });

  it("counts an address's failures over all accounts, an IPv6 network as one address", async () => {
    const { me } = await platform.register();
    expect(await times(6, (index) => signIn(`yok${index}@example.com`, `2001:db8::${index}`))).toEqual(
      Array(6).fill(REFUSED),
    );
    expect([await signIn(me.email, '2001:db8::99'), await signIn(me.email, '2001:db8:1::99')]).toEqual([
      THROTTLED,
      '200',
    ]);
  });

  it('does not shut an account for the tries that a shut address goes on making', async () => {
    const { me } = await platform.register();
    await times(6, (index) => signIn(`kimse${index}@example.com`, '192.0.2.35'));
    expect(await times(4, () => signIn(me.email, '192.0.2.35'))).toEqual(Array(4).fill(THROTTLED));
    expect(await signIn(me.email, '192.0.2.36')).toBe('200');
  });
});

describe('reset mails', () => {
  it('are limited alike for registered and unknown addresses', async () => {
    const { me } = await platform.register();
    for (const email of [me.email, 'yok@example.com']) {
      const asked = await times(3, () =>
        outcome(platform.visitor().send('POST', `${API}/password/forgot`, { email })),
      );
      expect(asked.sort()).toEqual(['200', '200', THROTTLED]);
    }
  });
});

describe("the sample company's shared login", () => {
  it('cannot be locked, changed or watched by a visitor', async () => {
    const visitor = await platform.register(SAMPLE_LOGIN);
    await times(5, () => signIn(SAMPLE_LOGIN.email, '192.0.2.40', WRONG));
    await elsewhere(platform, visitor, SAMPLE_LOGIN);

    const currentPassword = SAMPLE_LOGIN.password;
    for (const [method, path, body] of [
      ['POST', '/password/change', { currentPassword, password: NEW_PASSWORD }],
      ['POST', '/totp/start', { currentPassword }],
      ['PATCH', '/profile', { name: 'Başka Ad' }],
      ['DELETE', '/sign-ins'],
      ['POST', '/companies', { name: 'Gerçek Şirket' }],
    ])
      expect(await outcome(visitor.send(method, API + path, body))).toBe('403 auth/operation-not-allowed');

    expect(await visitor.get(`${API}/security`)).toMatchObject({
      isShared: true,
      signIns: [{ isCurrent: true }],
    });
    await visitor.post(`${API}/password/forgot`, { email: SAMPLE_LOGIN.email });
    expect(await platform.collection('identity', 'links').countDocuments({ subjectId: visitor.me.id })).toBe(
      0,
    );
  });
});
