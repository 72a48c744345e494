import { PASSWORD, registration } from '../../support/client';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const ME = '/api/identity/me';

describe('registration', () => {
  it('makes a company, its admin and five roles, and signs in', async () => {
    const owner = await platform.register({
      email: ` INFO.${Date.now()}@Example.com `,
      phone: '+90 555 000 00 00',
    });
    const me = await owner.get(ME);
    expect(me).toMatchObject({
      role: 'admin',
      permissions: ['*'],
      companyId: `${me.id}-company`,
      phone: '+905550000000',
    });
    expect(me.email).toMatch(/^info\.\d+@example\.com$/);
    expect(me.company).toMatchObject({
      planType: 'basic',
      settings: { currency: 'TRY', timezone: 'Europe/Istanbul', taxRate: 20 },
    });
    expect(await platform.collection('identity', 'roles').countDocuments({ companyId: me.companyId })).toBe(
      5,
    );
    expect((await platform.collection('identity', 'users').findOne({ _id: me.id })).passwordHash).toMatch(
      /^\$argon2id\$/,
    );
  });

  it('lets one of two simultaneous claims on an e-mail through, and leaves nothing of the other', async () => {
    const body = registration({ companyName: `Yarış ${Date.now()}` });
    const replies = await Promise.all(
      [1, 2].map(() => platform.visitor().send('POST', '/api/identity/register', body)),
    );
    expect(replies.map((reply) => reply.body.code ?? reply.status).sort()).toEqual([
      201,
      'auth/email-already-in-use',
    ]);
    expect(
      await platform.collection('identity', 'companies').countDocuments({ name: body.companyName }),
    ).toBe(1);
  });
});

describe('signing in', () => {
  it('gives one answer for a wrong password and an unknown e-mail', async () => {
    const { me } = await platform.register();
    for (const email of [me.email, 'yok@example.com']) {
      const { status, body } = await platform
        .visitor()
        .send('POST', '/api/identity/login', { email, password: 'yanlış-şifre' });
      expect([status, body.code, body.detail]).toEqual([
        401,
        'auth/invalid-credential',
        'E-posta veya şifre hatalı',
      ]);
    }
  });

  it('sets an HttpOnly cookie that signing out makes worthless', async () => {
    const { me } = await platform.register();
    const client = platform.visitor();
    const { headers } = await client.send('POST', '/api/identity/login', {
      email: me.email.toUpperCase(),
      password: PASSWORD,
    });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    const { cookie } = client;
    await client.post('/api/identity/logout');
    expect((await client.send('GET', ME, undefined, { cookie })).status).toBe(401);
  });

  it.each([
    ['users', 'id', 'Hesabınız pasif durumda. Lütfen yöneticiniz ile iletişime geçin.'],
    ['companies', 'companyId', 'Şirketiniz askıya alınmış durumda. Lütfen yöneticiniz ile iletişime geçin.'],
  ])('ends on the next request when the record in %s is made inactive', async (collection, key, detail) => {
    const owner = await platform.register();
    await platform
      .collection('identity', collection)
      .updateOne({ _id: owner.me[key] }, { $set: { isActive: false } });
    expect(await owner.send('GET', '/api/customers/parties')).toMatchObject({
      status: 401,
      body: { detail },
    });
  });
});

describe('company details', () => {
  it('change field by field, for those who may manage the company', async () => {
    const owner = await platform.register();
    await owner.patch('/api/identity/company', {
      taxNumber: '1234567890',
      address: { district: 'Konak', city: 'İzmir' },
    });
    const company = await owner.patch('/api/identity/company', {
      taxOffice: 'Konak',
      address: { street: 'Liman Cad. 1' },
    });
    expect(company).toMatchObject({
      taxNumber: '1234567890',
      address: { street: 'Liman Cad. 1', city: 'İzmir' },
    });

    await platform.setPermissions(owner, ['*:view']);
    expect((await owner.send('PATCH', '/api/identity/company', { taxOffice: 'X' })).status).toBe(403);
  });
});
