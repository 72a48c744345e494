import { addDays } from '@ta/domain';
import { usePlatform } from '../../support/platform';
import { API, openShop } from './books';

const platform = usePlatform();

test('a collection settles the invoice that is due first, not the one dated first', async () => {
  const { customer, ...shop } = await openShop(platform);
  const dueLater = await shop.bill(customer, '2025-01-05', '1000', { dueDate: '2025-03-05' });
  const dueFirst = await shop.bill(customer, '2025-01-10', '600', { dueDate: '2025-01-20' });
  const waiting = await shop.get(`/parties/${customer.id}/open-items?direction=in`);
  expect(waiting.items.map((item) => item.source.id)).toEqual([dueFirst.id, dueLater.id]);
  expect(waiting).toMatchObject({ total: 2, open: '1600.00' });

  const payment = await shop.pay('in', customer, '2025-02-01', '750.50', { method: 'bank' });
  expect(payment).toMatchObject({
    number: 'THS2025000000001',
    unallocated: '0.00',
    allocations: [
      { source: { id: dueFirst.id }, amount: '600.00' },
      { source: { id: dueLater.id }, amount: '150.50' },
    ],
  });
  platform.setClock('2025-03-06T09:00:00Z');
  expect((await shop.get(`/invoice-payments?ids=${dueLater.id},unknown`)).items).toMatchObject([
    { payable: '1000.00', paid: '150.50', open: '849.50', isOverdue: true },
  ]);
  expect(await shop.get(`/parties/${customer.id}/balance`)).toMatchObject({
    balance: '849.50',
    overdue: '849.50',
  });
  expect(await shop.balances()).toMatchObject({ 102: '750.50' });
});

test('an excess stays as credit, which a later invoice uses and a refund returns', async () => {
  const { customer, ...shop } = await openShop(platform);
  await shop.bill(customer, '2025-01-05', '100');
  const payment = await shop.pay('in', customer, '2025-01-06', '500');
  expect(payment.unallocated).toBe('400.00');
  expect(await shop.get(`/parties/${customer.id}/balance`)).toMatchObject({
    balance: '-400.00',
    overdue: '0.00',
  });

  expect(await shop.openOf(await shop.bill(customer, '2025-01-07', '250'))).toBe('0.00');
  const refund = await shop.pay('out', customer, '2025-01-08', '150');
  expect(await shop.entriesOf(refund)).toEqual({ payment: ['120 150.00 0.00', '100.01 0.00 150.00'] });
  expect((await shop.get(`/payments/${payment.id}`)).unallocated).toBe('0.00');
  expect(await shop.balanceOf(customer)).toBe('0.00');
  expect(await shop.failedChecks()).toEqual([]);
});

test('a party that buys and sells has one balance, and each payment settles its own side', async () => {
  const { owner, tea, ...shop } = await openShop(platform);
  const both = await owner.addParty('Ortak Gıda', ['customer', 'supplier']);
  const purchase = await owner.buy(both, '2025-01-05', [[tea, '10', '100']]);
  const sale = await shop.bill(both, '2025-01-06', '500');
  expect(await shop.balanceOf(both)).toBe('-700.00');

  await shop.pay('in', both, '2025-01-07', '200');
  await shop.pay('out', both, '2025-01-07', '1000');
  expect([await shop.openOf(sale), await shop.openOf(purchase)]).toEqual(['300.00', '200.00']);
  expect(await shop.balanceOf(both)).toBe('100.00');
  expect(await shop.get('/payments?q=ortak')).toMatchObject({
    total: 2,
    totals: { in: '200.00', out: '1000.00' },
  });
  expect((await shop.get('/payments?direction=out')).items).toMatchObject([{ number: 'ODM2025000000001' }]);
  expect(await shop.failedChecks()).toEqual([]);
});

test('one collection can settle a great many invoices', async () => {
  const { customer, ...shop } = await openShop(platform);
  await Promise.all(Array.from({ length: 55 }, () => shop.bill(customer, '2025-01-05', '12')));
  const payment = await shop.pay('in', customer, '2025-01-06', '654');
  expect(payment.allocations).toHaveLength(55);
  expect(await shop.get(`/parties/${customer.id}/open-items`)).toMatchObject({ total: 1, open: '6.00' });
});

test('simultaneous collections never settle an invoice twice', async () => {
  const { customer, ...shop } = await openShop(platform);
  await shop.bill(customer, '2025-01-05', '500');
  const payments = await Promise.all(
    Array.from({ length: 8 }, () => shop.pay('in', customer, '2025-01-06', '100')),
  );
  expect(payments.flatMap((payment) => payment.allocations)).toHaveLength(5);
  expect(new Set(payments.map((payment) => payment.number)).size).toBe(8);
  expect(await shop.failedChecks()).toEqual([]);
});

test('a payment repeated with the same key posts once', async () => {
  const { owner, customer, ...shop } = await openShop(platform);
  const body = { direction: 'in', partyId: customer.id, date: '2025-01-06', amount: '100' };
  const send = () => owner.post(`${API}/payments`, body, { 'idempotency-key': 'once' });
  const [first, second] = await Promise.all([send(), send()]);
  expect([second, await send()]).toEqual([first, first]);
  expect(await shop.balanceOf(customer)).toBe('-100.00');
});

test('money can be taken while sales is down', async () => {
  const { customer, ...shop } = await openShop(platform);
  const invoice = await shop.bill(customer, '2025-01-05', '500');
  await platform.whileDown('sales', () => shop.pay('in', customer, '2025-01-06', '200'));
  expect(await shop.openOf(invoice)).toBe('300.00');
});

test('a faulty payment is refused with its cause, and nothing is written', async () => {
  const { owner, customer, ...shop } = await openShop(platform);
  const good = { direction: 'in', partyId: customer.id, date: '2025-01-06', amount: '100' };
  for (const [change, status, detail] of [
    [{ amount: '0' }, 400, 'Tutar sıfırdan büyük olmalıdır'],
    [{ amount: '-5' }, 400, 'Eksi değer girilemez'],
    [{ amount: '1.005' }, 400, 'En fazla 2 ondalık basamak girilebilir'],
    [{ date: '2025-02-30' }, 400, 'Geçerli bir tarih giriniz'],
    [
      { method: 'gold' },
      400,
      'Ödeme şekli nakit (cash), banka (bank), POS (pos), çek (cheque) ya da senet (note) olmalıdır',
    ],
    [{ partyId: 'nobody' }, 404, 'Cari bulunamadı'],
  ]) {
    const reply = await owner.send('POST', `${API}/payments`, { ...good, ...change });
    expect(reply).toMatchObject({ status, body: { detail } });
  }
  expect(await shop.balances()).toEqual({});
});

test('ageing shows what was open on a past date, whatever was paid since', async () => {
  const { customer, ...shop } = await openShop(platform);
  const date = '2025-06-30';
  for (const [daysLate, amount] of [
    [91, '1'],
    [90, '2'],
    [60, '4'],
    [31, '8'],
    [30, '16'],
    [1, '32'],
    [0, '64'],
  ]) {
    await shop.bill(customer, '2025-01-05', amount, { dueDate: addDays(date, -daysLate) });
  }
  await shop.bill(customer, '2025-07-01', '1000');
  await shop.pay('in', customer, '2025-07-02', '1127');

  const figures = {
    total: '127.00',
    overdue: '63.00',
    notDue: '64.00',
    days1To30: '48.00',
    days31To60: '12.00',
    days61To90: '2.00',
    over90Days: '1.00',
  };
  expect(await shop.get(`/ageing?date=${date}`)).toMatchObject({
    ...figures,
    rows: [{ partyName: 'Işık Market', ...figures }],
  });
  for (const [age, open] of Object.entries(figures)) {
    const list = await shop.get(`/ageing/items?date=${date}&age=${age}&partyId=${customer.id}`);
    expect([age, list.open, list.items.length]).toEqual([age, open, list.total]);
  }
  expect(await shop.get('/ageing?date=2025-07-02')).toMatchObject({ total: '0.00', rows: [] });
  expect(await shop.failedChecks(`?date=${date}`)).toEqual([]);
});

test('an advance counts against what is not yet due, until the day of the invoice that uses it', async () => {
  const { owner, customer, ...shop } = await openShop(platform);
  await shop.bill(await owner.addParty('Geciken Büfe'), '2025-01-05', '900');
  await shop.bill(customer, '2025-03-01', '500');
  await shop.pay('in', customer, '2025-02-01', '200');

  const first = await shop.get('/ageing?date=2025-02-15&limit=1');
  expect(first).toMatchObject({ total: '700.00', overdue: '900.00', notDue: '-200.00', partyCount: 2 });
  expect(first.rows).toMatchObject([{ partyName: 'Geciken Büfe' }]);
  expect(await shop.get(`/ageing?date=2025-02-15&limit=1&cursor=${first.next}`)).toMatchObject({
    rows: [{ total: '-200.00' }],
    next: null,
  });
  expect(await shop.get('/ageing?date=2025-03-01')).toMatchObject({ total: '1200.00', notDue: '300.00' });
});
