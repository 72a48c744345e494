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

test('a purchase that races the lock lands inside the locked totals, with its costs, or is refused', async () => {
  const racing = ['01', '02', '03', '04'].map((day) => tryBuying(`2025-02-${day}`));
  await change('2025-02', 'close');
  const entries = () =>
    platform.collection('accounting', 'entries').countDocuments({ companyId: shop.owner.me.companyId });
  const atLock = await entries();
  await Promise.all(racing);
  expect(await shop.failedChecks()).toEqual([]);
  expect(await entries()).toBe(atLock);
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
