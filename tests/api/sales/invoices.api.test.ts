import { sale } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { DAY, INVOICES, openShop } from './shop';

const platform = usePlatform();
const DRAFT = { issue: undefined };

describe('a draft', () => {
  it('has no number, and can be replaced until it is issued', async () => {
    const { owner, customer, service } = await openShop(platform);
    const draft = await owner.sell(customer, DAY, [[service, '1', '100']], DRAFT);
    const path = `${INVOICES}/${draft.id}`;
    expect(draft).toMatchObject({ status: 'draft', number: null, dueDate: '2026-04-09' });

    const replacement = sale(customer, DAY, [[service, '2', '100']], { ...DRAFT, version: draft.version });
    expect((await owner.ok('PUT', path, replacement)).totals.payable).toBe('240.00');
    expect((await owner.send('PUT', path, replacement)).body.code).toBe('record/changed');
    expect((await owner.send('POST', `${path}/issue`, { version: draft.version })).body.code).toBe(
      'record/changed',
    );

    const issued = await owner.post(`${path}/issue`);
    expect(issued).toMatchObject({ id: draft.id, number: 'SAT2026000000001', totals: { payable: '240.00' } });
    expect((await owner.send('PUT', path, replacement)).body.code).toBe('document/cannot-edit');
    expect((await owner.send('DELETE', path)).body.code).toBe('document/cannot-delete');
    expect(await owner.get(path)).toEqual(issued);
  });

  it('needs no stock, and can be deleted', async () => {
    const { owner, customer, goods } = await openShop(platform);
    const { id } = await owner.sell(customer, DAY, [[goods, '9', '100']], DRAFT);
    await owner.ok('DELETE', `${INVOICES}/${id}`);
    expect((await owner.send('GET', `${INVOICES}/${id}`)).status).toBe(404);
  });
});

describe('an issued invoice', () => {
  it('keeps the names and tax identities of the moment it was issued', async () => {
    const { owner, customer, service } = await openShop(platform);
    const rename = (name) => owner.patch(`/api/customers/parties/${customer.id}`, { name });
    const { id } = await owner.sell(customer, DAY, [[service, '1', '100']], DRAFT);

    await rename('Işık Market Ltd.');
    await owner.patch('/api/identity/company', { taxNumber: '1234567890' });
    await owner.post(`${INVOICES}/${id}/issue`);
    await rename('Yeni Unvan');
    expect(await owner.get(`${INVOICES}/${id}`)).toMatchObject({
      party: { name: 'Işık Market Ltd.' },
      company: { name: 'Deneme Ticaret', taxNumber: '1234567890' },
    });
  });
});

describe('the list of invoices', () => {
  it('filters, searches and sorts, with totals over every page', async () => {
    const { owner, customer, supplier, service } = await openShop(platform);
    const another = await owner.addParty('Çam Büfe');
    await owner.sell(customer, '2026-03-01', [[service, '1', '300']]);
    await owner.sell(another, '2026-03-02', [[service, '1', '100']]);
    await owner.sell(customer, '2026-03-03', [[service, '1', '200']]);
    await owner.sell(another, '2026-03-04', [[service, '1', '50']], DRAFT);
    await owner.buy(supplier, '2026-03-05', [[service, '1', '10']], { supplierNumber: 'EGE2026000000917' });

    const nets = async (query) =>
      (await owner.get(`${INVOICES}?${query}`)).items.map((row) => Number(row.totals.net));
    expect(await nets('')).toEqual([10, 50, 200, 100, 300]);
    expect(await nets('direction=sale&sort=-payable')).toEqual([300, 200, 100, 50]);
    expect(await nets('status=issued&sort=party')).toEqual([100, 10, 300, 200]);
    expect(await nets('direction=sale&sort=number')).toEqual([50, 300, 100, 200]);
    expect(await nets(`partyId=${another.id}`)).toEqual([50, 100]);
    expect(await nets('from=2026-03-02&to=2026-03-03')).toEqual([200, 100]);
    expect(await nets('q=isik')).toEqual([200, 300]);
    expect(await nets('q=sat2026000000002')).toEqual([100]);
    expect(await nets('q=917')).toEqual([10]);

    const first = await owner.get(`${INVOICES}?direction=sale&sort=payable&limit=3`);
    expect(first).toMatchObject({ total: 4, totals: { net: '600.00', vat: '120.00', payable: '720.00' } });
    expect(await nets(`direction=sale&sort=payable&cursor=${first.next}`)).toEqual([300]);
    expect((await owner.get(`${INVOICES}?status=draft`)).totals.net).toBe('50.00');
  });
});

describe('access to invoices', () => {
  it("never shows or uses another company's records", async () => {
    const [a, b] = [await openShop(platform), await openShop(platform)];
    const { date } = await a.owner.sell(a.customer, undefined, [[a.service, '1', '700', { vatRate: '0' }]]);
    const theirs = await b.owner.sell(b.customer, date, [[b.service, '1', '9100', { vatRate: '0' }]]);
    const theirDraft = await b.owner.sell(b.customer, date, [[b.service, '1', '1']], DRAFT);

    expect((await a.owner.get(`${INVOICES}?q=isik`)).totals.payable).toBe('700.00');
    expect((await a.owner.get(`${INVOICES}?partyId=${b.customer.id}`)).total).toBe(0);
    const { thisMonth, lastMonth } = await a.owner.get('/api/sales/summary');
    expect([thisMonth, lastMonth].find(({ month }) => date.startsWith(month)).sale.payable).toBe('700.00');

    const ours = sale(a.customer, date, [[a.service, '1', '1']], DRAFT);
    for (const [method, path, body] of [
      ['GET', theirs.id],
      ['PUT', theirDraft.id, ours],
      ['DELETE', theirDraft.id],
      ['POST', `${theirDraft.id}/issue`],
    ]) {
      expect((await a.owner.send(method, `${INVOICES}/${path}`, body)).status).toBe(404);
    }
    const borrowed = await a.owner.send('POST', INVOICES, sale(b.customer, date, [[b.service, '1', '1']]));
    expect(borrowed.body.errors.map((error) => error.path)).toEqual(['partyId', 'lines.0.productId']);
  });

  it('follows the permissions', async () => {
    const { owner, customer, service } = await openShop(platform);
    const body = sale(customer, DAY, [[service, '1', '100']], DRAFT);
    const draft = `${INVOICES}/${(await owner.post(INVOICES, body)).id}`;
    const requests = {
      list: ['GET', INVOICES],
      read: ['GET', draft],
      summary: ['GET', '/api/sales/summary'],
      replace: ['PUT', draft, body],
      create: ['POST', INVOICES, body],
      issue: ['POST', `${draft}/issue`],
      delete: ['DELETE', `${INVOICES}/missing`],
      series: ['PUT', '/api/sales/series/sale', { prefix: 'ABC' }],
    };
    async function allowedWith(permissions) {
      await platform.setPermissions(owner, permissions);
      const allowed = [];
      for (const [name, request] of Object.entries(requests)) {
        if ((await owner.send(...request)).status !== 403) allowed.push(name);
      }
      return allowed.join(' ');
    }

    expect(await allowedWith(['products:*', 'sales:create', 'sales:edit'])).toBe('');
    expect(await allowedWith(['sales:view'])).toBe('list read summary');
    expect(await allowedWith(['sales:view', 'sales:edit'])).toBe('list read summary replace delete');
    expect(await allowedWith(['sales:view', 'sales:create'])).toBe('list read summary create issue');
    expect(await allowedWith(['company:manage'])).toBe('series');
    expect((await platform.visitor().send('GET', INVOICES)).status).toBe(401);
  });
});
