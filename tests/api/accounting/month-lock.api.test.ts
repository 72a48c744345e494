import { auditTrailOf } from '@ta/service-kit';
import { usePlatform } from '../../support/platform';
import { API, tradedShop } from './books';
import { of } from './documents';

const platform = usePlatform();

let shop;
beforeEach(async () => (shop = await tradedShop(platform)));

const change = async (month, how) => (await shop.owner.send('POST', `${API}/periods/${month}/${how}`)).body;
const tryBuying = (date) =>
  shop.tryIssuing('purchase-invoice', shop.supplier, date, [of(shop.tea, '10', '130')]);
const tryPaying = (date) =>
  shop.owner.send('POST', `${API}/payments`, {
    direction: 'in',
    partyId: shop.customer.id,
    date,
    amount: '1',
  });

test('a locked month, and those before it, take no document, cancellation or payment', async () => {
  expect(await change('2025-02', 'close')).toEqual({ lockedThrough: '2025-02' });
  const closed = await shop.balances('?to=2025-02-28');

  const refusals = [
    await tryBuying('2025-01-15'),
    await shop.tryCancelling(shop.sale, '2025-02-28'),
    await tryPaying('2025-02-28'),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([409, 409, 409]);
  expect(refusals[2].body).toMatchObject({
    code: 'period/locked',
    detail: expect.stringContaining('Şubat 2025'),
  });

  expect([(await tryBuying('2025-03-01')).status, (await tryPaying('2025-03-01')).status]).toEqual([
    201, 201,
  ]);
  expect(await shop.balances('?to=2025-02-28')).toEqual(closed);
});

test('months reopen latest first, down to the first with postings', async () => {
  await change('2025-02', 'close');
  expect(await change('2025-01', 'close')).toEqual({ lockedThrough: '2025-02' });
  expect((await change('2025-01', 'reopen')).code).toBe('period/not-latest');
  expect(await change('2025-02', 'reopen')).toEqual({ lockedThrough: '2025-01' });
  expect([(await tryBuying('2025-02-01')).status, (await tryBuying('2025-01-31')).status]).toEqual([
    201, 409,
  ]);
  expect(await change('2025-01', 'reopen')).toEqual({ lockedThrough: null });
  expect(await shop.get('/periods')).toEqual({ lockedThrough: null });
});

test('a sale that races the close lands inside the closed totals, with its cost, or is refused', async () => {
  const trySelling = () =>
    shop.tryIssuing('sale-invoice', shop.customer, '2025-02-25', [of(shop.tea, '0.01', '100')]);
  const replies = [await trySelling()];
  let isClosing = true;
  async function sellUntilClosed() {
    do replies.push(await trySelling());
    while (isClosing && replies.at(-1).status === 201);
  }
  const racing = [sellUntilClosed(), sellUntilClosed(), sellUntilClosed()];
  const lock = await change('2025-02', 'close');
  // Read behind the API, which would catch up first.
  const atClose = await platform
    .collection('accounting', 'lineTotals')
    .find({ companyId: shop.owner.me.companyId, period: '2025-02', account: { $in: ['600', '621'] } })
    .sort({ account: 1 })
    .toArray();
  isClosing = false;
  await Promise.all(racing);
  replies.push(await trySelling());

  expect(lock).toEqual({ lockedThrough: '2025-02' });
  const refused = replies.filter(({ status }) => status !== 201);
  expect(new Set(refused.map(({ body }) => body.code))).toEqual(new Set(['period/locked']));
  const sold = replies.length - refused.length;
  expect([Number(atClose[0].credit), Number(atClose[1].debit)]).toEqual([
    60_000 + 100 * sold,
    40_000 + 100 * sold,
  ]);
  expect(await shop.failedChecks()).toEqual([]);
});

test('a bill that arrives after its month has closed is posted later, and recosts nothing in that month', async () => {
  await change('2025-02', 'close');
  expect((await tryBuying('2025-02-03')).body.code).toBe('period/locked');
  const late = await shop.owner.buy(shop.supplier, '2025-02-03', [[shop.tea, '10', '130']], {
    postingDate: '2025-03-10',
  });

  expect(late.date).toBe('2025-02-03');
  expect(await shop.balances('?to=2025-02-28')).toMatchObject({ 153: '600.00', 621: '400.00' });
  const { stock } = await shop.owner.get(`/api/products/items/${shop.tea.id}`);
  expect(stock).toMatchObject({ quantity: '16', value: '1900.00' });
  expect(await shop.failedChecks()).toEqual([]);
});

test('earlier months with postings close first, and each close and reopening is audited', async () => {
  await change('2025-03', 'close');
  await change('2025-03', 'reopen');
  const { months, next } = await shop.get('/closing-calendar?year=2025');
  expect([next, ...months.slice(0, 3).map(({ state, closure }) => [state, closure?.by])]).toEqual([
    '2025-03',
    ['closed', 'Deneme Kullanıcı'],
    ['closed', 'Deneme Kullanıcı'],
    ['open', undefined],
  ]);
  const trail = await auditTrailOf(platform.contextOf('accounting', shop.owner), '2025-03');
  expect(trail.map(({ action }) => action)).toEqual(['period.closed', 'period.reopened']);
});

test('books that do not add up are not closed, and every service stays open', async () => {
  await shop.balances();
  await platform
    .collection('accounting', 'lines')
    .updateOne({ companyId: shop.owner.me.companyId, account: '391' }, { $inc: { credit: 1n } });
  expect(await change('2025-02', 'close')).toMatchObject({
    code: 'period/checks-failed',
    detail: expect.stringContaining('391 hesabına'),
  });
  expect([(await tryBuying('2025-02-10')).status, (await tryPaying('2025-02-10')).status]).toEqual([
    201, 201,
  ]);
});

test('a lock that cannot reach stock locks nothing', async () => {
  await platform.whileDown('products', async () =>
    expect((await change('2025-02', 'close')).status).toBe(503),
  );
  expect(await shop.get('/periods')).toEqual({ lockedThrough: null });
  expect((await tryBuying('2025-02-10')).status).toBe(201);
});

test('only a manager locks, and only a month that has begun', async () => {
  expect((await change('2099-01', 'close')).code).toBe('period/future');
  expect((await change('2025-13', 'close')).status).toBe(400);
  await platform.setPermissions(shop.owner, ['accounting:view', 'accounting:create', 'accounting:edit']);
  expect([(await change('2025-02', 'close')).status, (await change('2025-02', 'reopen')).status]).toEqual([
    403, 403,
  ]);
});
