import { usePlatform } from '../../support/platform';
import { API, openShop } from './books';
import { of } from './documents';

const platform = usePlatform();

let shop, customer, supplier, freight;
beforeEach(async () => {
  shop = await openShop(platform);
  ({ customer, supplier, freight } = shop);
});
afterEach(async () => expect(await shop.failedChecks()).toEqual([]));

/** 120.00 for each unit. */
const invoice = (date, quantity, extra = {}) =>
  shop.issue('sale-invoice', customer, date, [of(freight, quantity, '100')], extra);
const paymentsOf = ({ id }) => shop.get(`/invoices/${id}/payments`);

test('an expense goes to its account, and whoever writes invoices can list those accounts', async () => {
  const clerk = await platform.registerWith(['sales:view', 'sales:create']);
  const { items } = await clerk.get(`${API}/expense-accounts`);
  expect(items[0]).toEqual({ code: '770', name: 'Genel Yönetim Giderleri' });

  const lines = items.map(({ code }) => ({
    account: code,
    description: 'Gider',
    quantity: '1',
    unitPrice: '10',
  }));
  await shop.issue('purchase-invoice', supplier, '2025-03-01', lines);
  expect(await shop.balances()).toMatchObject(Object.fromEntries(items.map(({ code }) => [code, '10.00'])));
});

test('a foreign-currency invoice is posted at its lira equivalent', async () => {
  const sold = await invoice('2025-03-01', '1', { currency: 'USD', exchangeRate: '42.1235' });
  expect(await shop.entriesOf(sold)).toEqual({
    sale: ['120 5054.82 0.00', '600 0.00 4212.35', '391 0.00 842.47'],
  });
});

test('a return settles its own invoice, though an older one is open', async () => {
  const older = await invoice('2025-03-01', '1');
  const newer = await invoice('2025-03-02', '3');
  await shop.follow(newer, 'return', '2025-03-03', '2');
  expect([await shop.openOf(older), await shop.openOf(newer)]).toEqual(['120.00', '120.00']);
});

test('the return of a paid invoice is credit, never overdue, until it is refunded', async () => {
  const sold = await invoice('2025-03-01', '2', { payment: { method: 'cash', amount: '240' } });
  const credited = await shop.follow(sold, 'return', '2025-03-02', '1');
  expect(await paymentsOf(credited)).toMatchObject({ open: '120.00', isOverdue: false, settledBy: 'out' });

  const refunded = await shop.follow(
    sold,
    'return',
    '2025-03-03',
    '1',
    {},
    { payment: { method: 'cash', amount: '120' } },
  );
  expect([await shop.openOf(credited), await shop.openOf(refunded)]).toEqual(['120.00', '0.00']);
  expect(await shop.balances()).toMatchObject({ 100: '120.00', 120: '-120.00' });
});

test('money taken while issuing pays that invoice, before older ones and before any credit', async () => {
  const older = await invoice('2025-03-01', '1');
  const advance = await shop.pay('in', customer, '2025-03-01', '50', { allocations: [] });
  const sold = await invoice('2025-03-02', '1', { payment: { method: 'bank', amount: '100' } });

  const { open, settlements } = await paymentsOf(sold);
  expect([open, ...settlements.map(({ amount }) => amount)]).toEqual(['0.00', '100.00', '20.00']);
  expect(await shop.openOf(older)).toBe('120.00');
  expect(await shop.get(`/payments/${advance.id}`)).toMatchObject({ unallocated: '30.00' });
  expect(await shop.get(`/payments/${settlements[0].source.id}`)).toMatchObject({
    direction: 'in',
    method: 'bank',
  });
});

test('a cancellation reverses the entry and frees its payments, and earlier days read as they did', async () => {
  const cancelled = await invoice('2025-03-01', '1');
  const other = await invoice('2025-03-02', '1');
  const payment = await shop.pay('in', customer, '2025-03-03', '100');
  const before = await shop.get('/ageing?date=2025-03-05');
  await shop.cancel(cancelled, '2025-03-10');

  expect((await shop.entriesOf(cancelled)).cancellation).toEqual([
    '600 100.00 0.00',
    '391 20.00 0.00',
    '120 0.00 120.00',
  ]);
  expect(await paymentsOf(cancelled)).toMatchObject({ paid: '0.00', open: '0.00', settlements: [] });
  expect(await shop.get(`/payments/${payment.id}`)).toMatchObject({ unallocated: '100.00', allocations: [] });
  expect(await shop.get('/ageing?date=2025-03-05')).toEqual(before);
  expect(await shop.failedChecks('?date=2025-03-05')).toEqual([]);

  const allocate = () => shop.owner.send('POST', `${API}/payments/${payment.id}/allocate`);
  expect((await allocate()).body.unallocated).toBe('0.00');
  expect(await shop.openOf(other)).toBe('20.00');
  expect((await allocate()).body.code).toBe('payment/nothing-to-allocate');
});

test('cancelling a return opens its invoice again', async () => {
  const sold = await invoice('2025-03-01', '2');
  await shop.cancel(await shop.follow(sold, 'return', '2025-03-02', '1'), '2025-03-03');
  expect(await paymentsOf(sold)).toMatchObject({ open: '240.00', settlements: [] });
});
