import { businessDateAt } from '@ta/domain';
import { PASSWORD, sale } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { addMember, joinCompany } from '../../support/team';

const platform = usePlatform();
const COMPANY = '/api/identity/company';
const today = () => businessDateAt(new Date(), 'Europe/Istanbul');
const inCompany = (owner) => ({ 'x-company-id': owner.me.companyId });

async function companyOwed(amount) {
  const owner = await platform.register();
  const buyer = await owner.addParty('Ortak Alıcı', ['customer'], { taxNumber: '1234567890' });
  const item = await owner.addItem('Hizmet', { kind: 'service' });
  const invoice = await owner.sell(buyer, today(), [[item, '1', amount]], { pricesIncludeVat: true });
  return { owner, buyer, item, invoice };
}

describe('one login in several companies', () => {
  test.each([
    ['memberships', 'userId'],
    ['apiKeys', 'creatorId'],
  ])("finds its %s without reading every company's", async (name, key) => {
    const { queryPlanner } = await platform
      .collection('identity', name)
      .find({ [key]: 'someone' })
      .explain();
    expect(JSON.stringify(queryPlanner.winningPlan)).toContain(`"indexName":"${key}_1"`);
  });

  test('a user of one company sees its figures only, whatever company they name', async () => {
    const [a, b] = [await companyOwed('700'), await companyOwed('9100')];
    const user = await addMember(a.owner, platform.mailbox, 'manager');

    expect((await user.get('/api/accounting/ageing')).total).toBe('700.00');
    expect((await user.get(`/api/accounting/parties/${a.buyer.id}/balance`)).balance).toBe('700.00');
    expect((await user.get('/api/sales/invoices')).items.map(({ id }) => id)).toEqual([a.invoice.id]);
    expect((await user.get('/api/customers/parties?q=ortak')).total).toBe(1);
    for (const path of [
      `/api/sales/invoices/${b.invoice.id}`,
      `/api/sales/invoices/${b.invoice.id}/pdf`,
      `/api/accounting/parties/${b.buyer.id}/balance`,
    ]) {
      expect((await user.send('GET', path)).status).toBe(404);
    }
    expect((await user.send('GET', '/api/accounting/ageing', undefined, inCompany(b.owner))).status).toBe(
      403,
    );
  });

  test('an accountant of both posts to the company that each request names, with their role there', async () => {
    const [a, b] = [await companyOwed('700'), await companyOwed('9100')];
    const accountant = await platform.register();
    await joinCompany(a.owner, platform.mailbox, 'manager', accountant);
    await joinCompany(b.owner, platform.mailbox, 'employee', accountant);
    const sell = ({ buyer, item }, { owner }) =>
      accountant.send(
        'POST',
        '/api/sales/invoices',
        sale(buyer, today(), [[item, '1', '100']]),
        inCompany(owner),
      );

    expect((await sell(a, a)).status).toBe(201);
    expect((await sell(b, b)).status).toBe(403);
    expect((await sell(b, a)).status).toBeGreaterThanOrEqual(400);
    expect((await a.owner.get('/api/accounting/ageing')).total).toBe('820.00');
    expect((await b.owner.get('/api/accounting/ageing')).total).toBe('9100.00');
  });

  test('a founded company is its founder’s, empty and ready, and is not made twice', async () => {
    const { owner } = await companyOwed('700');
    const { id } = await owner.post('/api/identity/companies', { name: 'İkinci Şirket' });
    const read = (path) => owner.ok('GET', path, undefined, { 'x-company-id': id });
    expect(await read('/api/identity/me')).toMatchObject({
      role: 'admin',
      company: { name: 'İkinci Şirket' },
    });
    expect((await read('/api/accounting/ageing')).total).toBe('0.00');
    expect((await owner.send('POST', '/api/identity/companies', { name: 'İkinci Şirket' })).status).toBe(409);
    expect((await owner.get('/api/identity/me')).companyId).toBe(owner.me.companyId);
  });

  test('a user deactivated in their default company still signs in to their others', async () => {
    const [first, second] = [await platform.register(), await platform.register()];
    const user = await addMember(first, platform.mailbox, 'employee');
    await joinCompany(second, platform.mailbox, 'employee', user);
    await first.patch(`/api/identity/members/${user.me.id}`, { isActive: false });

    const me = await platform
      .visitor()
      .post('/api/identity/login', { email: user.me.email, password: PASSWORD });
    expect(me.companyId).toBe(second.me.companyId);
    expect((await user.send('GET', COMPANY, undefined, inCompany(first))).status).toBe(401);
    expect((await user.get('/api/identity/companies')).items).toHaveLength(1);
  });
});

describe('settings', () => {
  test('an IBAN is checked, and stored without spaces', async () => {
    const owner = await platform.register();
    const save = (iban) => owner.send('PATCH', COMPANY, { bankAccounts: [{ bankName: 'Banka', iban }] });
    expect((await save('tr82 9999 8000 0000 0012 3456 78')).body.bankAccounts[0].iban).toBe(
      'TR829999800000000012345678',
    );
    expect((await save('TR82 9999 8000 0000 0012 3456 87')).body.errors).toEqual([
      { path: 'bankAccounts.0.iban', message: expect.stringContaining('kontrol haneleri') },
    ]);
  });

  test('a new product takes the default KDV rate at once', async () => {
    const owner = await platform.register();
    const rateOfNew = async () => (await owner.addItem('Un', { vatRate: undefined })).vatRate;
    expect(await rateOfNew()).toBe('20');
    await owner.patch(COMPANY, { settings: { taxRate: 1 } });
    expect(await rateOfNew()).toBe('1');
    expect((await owner.send('PATCH', COMPANY, { settings: { taxRate: 18 } })).status).toBe(400);
  });

  test('the time zone decides which day is today', async () => {
    const owner = await platform.register();
    platform.setClock('2024-12-31T22:00:00Z');
    const year = async () => (await owner.get('/api/sales/series/sale')).year;
    expect(await year()).toBe(2025);
    await owner.patch(COMPANY, { settings: { timezone: 'Europe/London' } });
    expect(await year()).toBe(2024);
    expect((await owner.send('PATCH', COMPANY, { settings: { timezone: 'Mars/Olympus' } })).status).toBe(400);
  });

  test('a logo is a picture, outlives other changes, and can be removed', async () => {
    const owner = await platform.register();
    const asUrl = (bytes) => `data:image/png;base64,${bytes.toString('base64')}`;
    expect((await owner.send('PATCH', COMPANY, { logo: asUrl(Buffer.from('<svg/>')) })).status).toBe(400);
    const { logoURL } = await owner.patch(COMPANY, { logo: asUrl(Buffer.from('89504e470d0a1a0a', 'hex')) });
    expect((await owner.patch(COMPANY, { taxOffice: 'Kadıköy' })).logoURL).toBe(logoURL);
    expect((await owner.send('GET', logoURL)).headers.get('content-type')).toBe('image/png');

    expect((await owner.patch(COMPANY, { logo: null })).logoURL).toBeNull();
    expect((await owner.send('GET', logoURL)).status).toBe(404);
  });
});
