import { usePlatform } from '../../support/platform';
import { API, openShop, tradedShop } from './books';

const platform = usePlatform();

const statusOf = async ({ owner }, path, method = 'GET', body?) =>
  (await owner.send(method, API + path, body)).status;
const collection = (party) => ({ direction: 'in', partyId: party.id, date: '2025-03-01', amount: '1' });

test("a company sees its own figures only, and another's records are not found", async () => {
  const [a, b] = [await openShop(platform), await openShop(platform)];
  await a.bill(a.customer, '2025-01-05', '700');
  const invoice = await b.bill(b.customer, '2025-01-05', '9200');
  const payment = await b.pay('in', b.customer, '2025-01-06', '100');
  const [entry] = (await b.get('/journal-entries')).items;

  expect(await a.balances()).toMatchObject({ 120: '700.00' });
  expect((await a.get('/ageing')).total).toBe('700.00');
  expect((await a.get('/summary')).receivables.total).toBe('700.00');
  expect((await a.get('/accounts/120/lines')).closing).toBe('700.00');
  expect((await a.get('/journal-entries?q=isik')).total).toBe(1);
  expect((await a.get('/payments')).total).toBe(0);
  expect((await a.get(`/party-balances?ids=${a.customer.id},${b.customer.id}`)).items).toMatchObject([
    { balance: '700.00' },
  ]);
  for (const path of [
    ...['balance', 'statement', 'open-items'].map((what) => `/parties/${b.customer.id}/${what}`),
    `/invoices/${invoice.id}/payments`,
    `/payments/${payment.id}`,
    `/journal-entries/${entry.id}`,
  ]) {
    expect([path, await statusOf(a, path)]).toEqual([path, 404]);
  }
  expect(await statusOf(a, '/payments', 'POST', collection(b.customer))).toBe(404);
  expect(await b.balanceOf(b.customer)).toBe('9100.00');
});

test('whoever manages customers sees their statements and takes their money, but not the books', async () => {
  const shop = await tradedShop(platform);
  await platform.setPermissions(shop.owner, ['customers:view', 'customers:edit']);
  expect(await shop.balanceOf(shop.customer)).toBe('420.00');
  expect(await statusOf(shop, `/parties/${shop.customer.id}/statement`)).toBe(200);
  expect(await statusOf(shop, '/payments', 'POST', collection(shop.customer))).toBe(201);
  for (const book of [
    'accounts',
    'journal-entries',
    'trial-balance',
    'ageing',
    'summary',
    'payments',
    'reconciliation',
  ]) {
    expect([book, await statusOf(shop, `/${book}`)]).toEqual([book, 403]);
  }
});

test('reading the books gives no right to change them', async () => {
  const shop = await tradedShop(platform);
  await platform.setPermissions(shop.owner, ['*:view']);
  expect(await statusOf(shop, '/payments', 'POST', collection(shop.customer))).toBe(403);
  expect(await statusOf(shop, '/reconciliation/retry', 'POST', {})).toBe(403);
  expect(await shop.balances()).toMatchObject({ 100: '300.00' });
  expect(await statusOf({ owner: platform.visitor() }, '/trial-balance')).toBe(401);
});
