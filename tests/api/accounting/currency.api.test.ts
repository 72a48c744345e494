import { once } from 'node:events';
import { createServer } from 'node:http';
import { addDays, money } from '@ta/domain';
import fc from 'fast-check';
import { usePlatform } from '../../support/platform';
import { openTreasury } from './treasury';

const bulletinOf = (date) => `<?xml version="1.0" encoding="UTF-8"?>
<Tarih_Date Tarih="${date}" Bulten_No="2025/62">
  <Currency Kod="USD"><Unit>1</Unit><ForexBuying>37.7656</ForexBuying></Currency>
  <Currency Kod="EUR"><Unit>1</Unit><ForexBuying>40.7019</ForexBuying></Currency>
  <Currency Kod="CHF"><Unit>100</Unit><ForexBuying>4265.12</ForexBuying></Currency>
  <Currency Kod="GBP"><Unit>1</Unit><ForexBuying/></Currency>
</Tarih_Date>`;

/** Stands in for TCMB. */
const asked = [];
const tcmb = createServer(({ url }, response) => {
  asked.push(url);
  response.statusCode = url === '/202503/28032025.xml' ? 200 : 404;
  response.end(bulletinOf('28.03.2025'));
});
const settings = { TA_TCMB_URL: 'off' };
beforeAll(async () => {
  await once(tcmb.listen(0, '127.0.0.1'), 'listening');
  settings.TA_TCMB_URL = `http://127.0.0.1:${tcmb.address().port}`;
});
afterAll(() => tcmb.close());
const platform = usePlatform(settings);

let shop, customer, supplier;
beforeEach(async () => {
  shop = await openTreasury(platform);
  ({ customer, supplier } = shop);
});

const inDollars = (exchangeRate, extra = {}) => ({ currency: 'USD', exchangeRate, method: 'bank', ...extra });
const exportFor = (date, amount, exchangeRate, extra = {}) =>
  shop.owner.sell(customer, date, [[shop.freight, '1', amount, { vatRate: '0', exemptionCode: '302' }]], {
    currency: 'USD',
    exchangeRate,
    ...extra,
  });
const setRate = (date, rate) => shop.post('/rates', { currency: 'USD', date, rate });
const revalue = (date) => shop.post('/revaluation', { date });
const yearOf = (year) => shop.balances(`?from=${year}-01-01&to=${year}-12-31`);

test('a holiday takes the last bulletin before it, per unit, and a typed rate stays', async () => {
  await shop.post('/rates', { currency: 'EUR', date: '2025-03-28', rate: '41' });
  expect(await shop.post('/rates/bulletin', { date: '2025-04-01' })).toMatchObject({
    date: '2025-03-28',
    items: [
      { currency: 'USD', rate: '37.7656', source: 'tcmb' },
      { currency: 'EUR', rate: '41.00', source: 'manual' },
      { currency: 'CHF', rate: '42.6512' },
    ],
  });
  expect(asked).toEqual(['/202504/01042025.xml', '/202503/31032025.xml', '/202503/28032025.xml']);
  expect((await shop.get('/rates/USD?date=2025-04-07')).found.rate).toBe('37.7656');
  expect((await shop.get('/rates/USD?date=2025-04-08')).found).toBeNull();
  expect((await shop.attempt('/rates/bulletin', { date: '2025-06-02' })).detail).toContain(
    'bülteni bulunamadı',
  );
  expect((await shop.get('/rates')).total).toBe(3);
});

test('a foreign invoice paid in parts closes in both currencies, the last part taking the remainder', async () => {
  const invoice = await exportFor('2025-03-01', '100', '42.1235');
  const results = [];
  for (const [amount, rate] of [
    ['33.33', '42.50'],
    ['33.33', '41.90'],
    ['33.34', '43.00'],
  ]) {
    const payment = await shop.pay('in', customer, '2025-03-10', amount, inDollars(rate));
    results.push([payment.amount, (await shop.entriesOf(payment))['exchange-difference']]);
  }
  expect(results).toEqual([
    ['1416.53', ['120 12.55 0.00', '646 0.00 12.55']],
    ['1396.53', ['656 7.45 0.00', '120 0.00 7.45']],
    ['1433.62', ['120 29.23 0.00', '646 0.00 29.23']],
  ]);
  expect(await shop.get(`/invoices/${invoice.id}/payments`)).toMatchObject({
    open: '0.00',
    foreign: { currency: 'USD', open: '0.00' },
    settlements: [{ amount: '1403.98' }, { amount: '1403.98' }, { amount: '1404.39' }],
  });
  expect(await shop.balanceOf(customer)).toBe('0.00');
  await shop.expectReconciled('2025-03-10');
});

test.each(['before', 'after'])(
  'a gain is counted once when the year is revalued %s its January collection',
  async (order) => {
    await exportFor('2026-12-01', '1200', '50');
    await setRate('2026-12-31', '52');
    const steps = [
      async () => {
        expect(await revalue('2026-12-31')).toMatchObject({
          gain: '2400.00',
          rows: [{ valued: '62400.00' }],
        });
        expect(await revalue('2026-12-31')).toMatchObject({ gain: '0.00', loss: '0.00' });
      },
      () => shop.pay('in', customer, '2027-01-15', '1200', inDollars('53')),
    ];
    for (const step of order === 'before' ? steps : steps.toReversed()) await step();

    expect(await yearOf(2026)).toMatchObject({ 120: '62400.00', 646: '-2400.00' });
    expect(await yearOf(2027)).toMatchObject({ 102: '63600.00', 646: '-1200.00' });
    expect(await shop.balanceOf(customer)).toBe('0.00');
    expect((await shop.get('/ageing?date=2026-12-31')).total).toBe('62400.00');
    await shop.expectReconciled('2026-12-31', '2027-01-01', '2027-01-15');
  },
);

test('a difference on a domestic sale includes KDV, which the payment works out and an entry books', async () => {
  await exportFor('2025-02-01', '100', '50');
  const abroad = await shop.pay('in', customer, '2025-02-10', '100', inDollars('53'));
  const invoice = await shop.bill(customer, '2025-03-01', '1200', { currency: 'USD', exchangeRate: '50' });
  const payment = await shop.pay('in', customer, '2025-04-15', '1200', inDollars('53'));
  expect([abroad.exchangeVat, payment.exchangeVat]).toMatchObject([
    [],
    [{ source: { id: invoice.id }, isGain: true, rate: '20', base: '3000.00', vat: '600.00' }],
  ]);

  const lines = [
    { account: '646', debit: '600' },
    { account: '391', credit: '600', vatRate: '20' },
  ];
  await shop.post('/journal-entries', { date: '2025-04-15', description: 'Kur farkı KDV’si', lines });
  expect((await shop.get('/vat-summary?month=2025-04')).rows).toMatchObject([
    { base: '3000.00', vat: '600.00' },
  ]);
  expect(await shop.balances('?from=2025-04-01')).toMatchObject({ 646: '-3000.00' });
  await shop.expectReconciled('2025-04-15');
});

test('revaluing a customer beside a dollar account is no collection in the cash flow', async () => {
  const dollars = await shop.openAccount('bank', 'Dolar hesabı', 'USD');
  await exportFor('2025-02-01', '1000', '40');
  await shop.pay('in', customer, '2025-02-01', '100', inDollars('40', { accountId: dollars.id }));
  await setRate('2025-03-31', '42');
  await revalue('2025-03-31');
  const [{ rows }] = (await shop.get('/cash-flow?from=2025-03-01&to=2025-03-31')).parts;
  expect(Object.fromEntries(rows.map(({ key, current }) => [key, current.amount]))).toMatchObject({
    customers: '0.00',
    exchange: '200.00',
    closing: '4200.00',
  });
});

test('a revaluation needs its rate and an open month, and a corrected rate posts only the change', async () => {
  await shop.owe(supplier, '2025-03-01', '100', { currency: 'USD', exchangeRate: '40' });
  expect((await shop.get('/revaluation?date=2025-03-31')).missingRates).toEqual(['USD']);
  expect((await shop.attempt('/revaluation', { date: '2025-03-31' })).code).toBe('revaluation/missing-rate');
  for (const rate of ['42', '41']) {
    await setRate('2025-03-31', rate);
    await revalue('2025-03-31');
  }
  const balances = await shop.balances('?to=2025-03-31');
  expect([balances[320], balances[656], balances[646]]).toEqual(['-4100.00', '100.00', undefined]);

  await shop.post('/periods/2025-03/close');
  await setRate('2025-03-31', '45');
  expect((await shop.attempt('/revaluation', { date: '2025-03-31' })).code).toBe('period/locked');
});

test('a dollar account is revalued for good, and is empty in lira when it is emptied', async () => {
  const dollars = await shop.openAccount('bank', 'Dolar hesabı', 'USD');
  await exportFor('2025-03-01', '1000', '40', {
    payment: { method: 'bank', amount: '1000', accountId: dollars.id },
  });
  await setRate('2025-03-31', '41');
  await revalue('2025-03-31');
  await shop.transfer(dollars, shop.bank, '2025-04-02', '333.33', { received: '14000' });
  await shop.transfer(dollars, shop.bank, '2025-04-03', '666.67', { received: '28500' });

  expect(await shop.get(`/money-accounts/${dollars.id}`)).toMatchObject({
    balance: '0.00',
    balanceInLira: '0.00',
  });
  expect(await shop.balances()).toMatchObject({ 102: '42500.00', 120: '0.00', 646: '-2500.00' });
  expect(await shop.get(`/money-accounts/${dollars.id}/lines?limit=2`)).toMatchObject({
    total: 3,
    debit: '1000.00',
    items: [
      { credit: '666.67', balance: '0.00' },
      { credit: '333.33', balance: '666.67' },
    ],
  });
});

test('money pays its own currency first, and an advance gives its difference when the invoice comes', async () => {
  const inLira = await shop.bill(customer, '2025-03-01', '500');
  const first = await exportFor('2025-03-02', '100', '40');
  await shop.pay('in', customer, '2025-03-03', '100', inDollars('41'));
  expect([await shop.openOf(inLira), await shop.openOf(first)]).toEqual(['500.00', '0.00']);
  const wrong = { allocations: [{ documentId: inLira.id, amount: '1' }] };
  const body = {
    direction: 'in',
    partyId: customer.id,
    date: '2025-03-03',
    amount: '1',
    ...inDollars('41', wrong),
  };
  expect((await shop.attempt('/payments', body)).detail).toContain('USD cinsinden bir belge değil');

  await shop.pay('in', customer, '2025-03-04', '500');
  const advance = await shop.pay('in', customer, '2025-03-05', '50', inDollars('42'));
  const second = await exportFor('2025-03-06', '50', '43');
  expect(await shop.balances()).toMatchObject({ 120: '0.00', 646: '-100.00', 656: '50.00' });
  await shop.cancel(second, '2025-03-07');
  expect(await shop.balances()).toMatchObject({ 120: '-2100.00', 656: '0.00' });
  expect((await shop.get(`/payments/${advance.id}`)).unallocated).toBe('2100.00');
  await shop.expectReconciled('2025-03-06', '2025-03-07');
});

test('random foreign trade reconciles on any day, and taking it all back leaves no exchange result', async () => {
  const dateOf = (day) => addDays('2025-03-01', day);
  const step = fc.record({
    what: fc.constantFrom('invoice', 'invoice', 'dollars', 'dollars', 'lira', 'refund', 'revalue'),
    day: fc.integer({ min: 0, max: 20 }),
    amount: fc.bigInt(1n, 50_000n).map(money.format),
    rate: fc.bigInt(3500n, 4500n).map(money.format),
  });
  const [steps] = await fc.sample(fc.array(step, { minLength: 18, maxLength: 18 }), { numRuns: 1 });
  const undo = [];
  for (const { what, day, amount, rate } of steps) {
    const date = dateOf(day);
    if (what === 'revalue') {
      await setRate(date, rate);
      await revalue(date);
    } else if (what === 'invoice') {
      const invoice = await shop.owe(supplier, date, amount, { currency: 'USD', exchangeRate: rate });
      undo.push(() => shop.cancel(invoice, dateOf(25)));
    } else {
      const payment = await shop.pay(
        what === 'refund' ? 'in' : 'out',
        supplier,
        date,
        amount,
        what === 'lira' ? {} : inDollars(rate),
      );
      undo.push(() => shop.reverse('payments', payment, dateOf(25)));
    }
  }
  await shop.expectReconciled(...[5, 10, 15, 21].map(dateOf));
  for (const takeBack of undo) await takeBack();
  await shop.expectReconciled(dateOf(25));
  expect(Object.entries(await shop.balances()).filter(([, balance]) => balance !== '0.00')).toEqual([]);
});
