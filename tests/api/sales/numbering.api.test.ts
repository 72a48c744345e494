import { issuingApi } from '@ta/contracts';
import { PASSWORD, purchase, sale } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { DAY, INVOICES, numbersFrom, openShop } from './shop';

const platform = usePlatform();
const SERIES = '/api/sales/series';

describe('invoice numbers', () => {
  it('have no gap or duplicate when drafts are confirmed at once', async () => {
    const { owner, customer, service } = await openShop(platform);
    const other = await openShop(platform);
    const lines = [[service, '1', '100']];
    await owner.ok('PUT', `${SERIES}/sale`, { prefix: 'ABC', year: 2026, startAt: 41 });
    expect((await owner.sell(customer, DAY, lines)).number).toBe('ABC2026000000041');

    const draft = (date) => owner.sell(customer, date, lines, { issue: false });
    const valid = await Promise.all(Array.from({ length: 20 }, () => draft(DAY)));
    const tooEarly = await draft('2026-03-09');
    const replies = await Promise.all(
      [tooEarly, ...valid, valid[0]].map(({ id }) => owner.send('POST', `${INVOICES}/${id}/issue`)),
    );

    const [refused, ...issued] = replies;
    expect(refused.body.code).toBe('document/date-out-of-order');
    expect(issued.pop().body).toEqual(issued[0].body);
    expect(issued.map((reply) => reply.body.number).sort()).toEqual(numbersFrom('ABC2026', 42, 20));
    expect((await owner.sell(customer, '2027-01-01', lines)).number).toBe('ABC2027000000001');
    const elsewhere = await other.owner.sell(other.customer, DAY, [[other.service, '1', '1']]);
    expect(elsewhere.number).toBe('SAT2026000000001');
  });

  it("follow the company's calendar into the new year", async () => {
    const { owner, customer, service } = await openShop(platform);
    const sellAt = async (moment) => {
      platform.setClock(moment);
      await owner.post('/api/identity/login', { email: owner.me.email, password: PASSWORD });
      return owner.sell(customer, undefined, [[service, '1', '100']]);
    };
    expect(await sellAt('2026-12-31T20:59:00Z')).toMatchObject({
      date: '2026-12-31',
      dueDate: '2027-01-30',
      number: 'SAT2026000000001',
    });
    expect(await sellAt('2026-12-31T21:30:00Z')).toMatchObject({
      date: '2027-01-01',
      number: 'SAT2027000000001',
    });
    expect(await owner.get('/api/sales/summary')).toMatchObject({
      thisMonth: { month: '2027-01', sale: { count: 1, vat: '20.00' } },
      lastMonth: { month: '2026-12', sale: { count: 1, vat: '20.00' } },
    });
  });

  it('keep sales in date order, while purchases may arrive in any', async () => {
    const { owner, customer, supplier, service } = await openShop(platform);
    const lines = [[service, '1', '100']];
    await owner.sell(customer, DAY, lines);
    const { status, body } = await owner.send('POST', INVOICES, sale(customer, '2026-03-09', lines));
    expect([status, body.errors[0].path]).toEqual([409, 'date']);
    expect(body.detail).toContain('SAT serisinde 10.03.2026 tarihli fatura var');

    await owner.buy(supplier, DAY, lines);
    expect((await owner.buy(supplier, '2026-01-01', lines)).number).toBe('ALS2026000000002');
  });

  it('are not held up by a date far ahead, nor by a postdated invoice that was cancelled', async () => {
    platform.setClock(`${DAY}T09:00:00Z`);
    const { owner, customer, service } = await openShop(platform);
    const sell = async (date) =>
      (await owner.send('POST', INVOICES, sale(customer, date, [[service, '1', '1']]))).body;
    await sell('2026-03-05');
    expect((await sell('2026-06-09')).errors).toEqual([
      { path: 'date', message: expect.stringContaining('en fazla 90 gün ileriye (08.06.2026)') },
    ]);

    const slips = [await sell('2026-05-10'), await sell('2026-06-08')];
    for (const { id } of slips) {
      expect((await sell(DAY)).code).toBe('document/date-out-of-order');
      await owner.post(`/api/sales/documents/${id}/cancel`, { reason: 'Yanlış tarih' });
    }
    expect((await sell('2026-03-04')).detail).toContain('05.03.2026 tarihli fatura var');
    expect((await sell(DAY)).number).toBe('SAT2026000000004');
  });

  it("take a supplier's number once per supplier", async () => {
    const { owner, supplier, service } = await openShop(platform);
    const enter = (party, supplierNumber) =>
      owner.send('POST', INVOICES, purchase(party, DAY, [[service, '1', '100']], { supplierNumber }));

    const twins = await Promise.all([enter(supplier, 'EGI 17'), enter(supplier, 'egi17')]);
    expect(twins.map((reply) => reply.status).sort()).toEqual([201, 409]);
    expect(twins.find((reply) => reply.status === 409).body.detail).toContain('ALS2026000000001');
    expect((await enter(await owner.addParty('Başka', ['supplier']), 'EGI 17')).status).toBe(201);
  });
});

describe('a series', () => {
  it('can change its prefix and return to it, but never restart or share one', async () => {
    const { owner, customer, service } = await openShop(platform);
    const next = async () => (await owner.sell(customer, DAY, [[service, '1', '100']])).number;
    const change = (direction, body) => owner.send('PUT', `${SERIES}/${direction}`, { year: 2026, ...body });

    expect(await next()).toBe('SAT2026000000001');
    await change('sale', { prefix: 'X01' });
    expect(await next()).toBe('X012026000000001');

    expect((await change('purchase', { prefix: 'SAT' })).body.code).toBe('series/prefix-taken');
    expect((await change('sale', { prefix: 'ALS' })).body.code).toBe('series/prefix-taken');
    expect((await change('sale', { prefix: 'SAT', startAt: 9 })).body.code).toBe('series/in-use');
    expect((await change('sale', { prefix: 'şat' })).body.errors[0].path).toBe('prefix');

    await change('sale', { prefix: 'SAT' });
    expect(await owner.get(`${SERIES}/sale?year=2026`)).toMatchObject({
      nextNumber: 'SAT2026000000002',
      issued: 1,
      latestDate: DAY,
    });
  });

  it('shows a lost invoice in the recount', async () => {
    const { owner, customer, service } = await openShop(platform);
    const first = await owner.sell(customer, DAY, [[service, '1', '100']]);
    await owner.sell(customer, '2026-03-11', [[service, '1', '50']]);
    await owner.sell(customer, DAY, [[service, '1', '999']], { issue: false });
    const recount = () =>
      platform.contextOf('accounting', owner).call(issuingApi.getInvoiceFigures, { query: { date: DAY } });

    expect(await recount()).toMatchObject({
      sale: { count: 1, payable: '120.00' },
      purchase: { count: 0, payable: '0.00' },
      series: [{ name: 'SAT2026', allocated: 2, found: 2 }],
    });
    await platform.collection('sales', 'documents').deleteOne({ _id: first.id });
    expect((await recount()).series).toEqual([
      { name: 'SAT2026', allocated: 2, found: 1, missing: [first.number] },
    ]);
  });
});
