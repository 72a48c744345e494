import { usePlatform } from '../../support/platform';
import { API, openShop, tradedShop } from './books';

const platform = usePlatform();

test('a new company has the Tekdüzen chart and empty books that reconcile', async () => {
  const shop = await openShop(platform);
  const { items } = await shop.get('/accounts');
  expect(items.filter((account) => account.code.length === 3)).toHaveLength(261);
  expect(items.slice(0, 3).map((account) => account.name)).toEqual([
    'Dönen Varlıklar',
    'Hazır Değerler',
    'Kasa',
  ]);
  expect(await shop.get('/accounts/257')).toMatchObject({ normalSide: 'credit', balance: '0.00' });
  expect(await shop.balances()).toEqual({});
  expect(await shop.balanceOf(shop.customer)).toBe('0.00');
  expect(await shop.failedChecks()).toEqual([]);
});

test('a purchase, a sale and a part payment reach the books at once', async () => {
  const shop = await tradedShop(platform);
  expect(await shop.entriesOf(shop.purchase)).toEqual({
    purchase: ['153 1000.00 0.00', '191 200.00 0.00', '320 0.00 1200.00'],
  });
  expect(await shop.entriesOf(shop.sale)).toEqual({
    sale: ['120 720.00 0.00', '600 0.00 600.00', '391 0.00 120.00'],
    cost: ['621 400.00 0.00', '153 0.00 400.00'],
  });
  expect(await shop.entriesOf(shop.payment)).toEqual({
    collection: ['100.01 300.00 0.00', '120 0.00 300.00'],
  });
  expect(await shop.balances()).toEqual({
    100: '300.00',
    120: '420.00',
    153: '600.00',
    191: '200.00',
    320: '-1200.00',
    391: '-120.00',
    600: '-600.00',
    621: '400.00',
  });
  expect(await shop.balanceOf(shop.customer)).toBe('420.00');
  expect(await shop.balanceOf(shop.supplier)).toBe('-1200.00');
  expect(await shop.get('/accounts/1')).toMatchObject({ balance: '1520.00' });
  expect(await shop.failedChecks()).toEqual([]);

  platform.setClock('2025-03-01T09:00:00Z');
  const summary = await shop.get('/summary');
  expect(summary).toMatchObject({
    cash: '300.00',
    bank: '0.00',
    stock: '600.00',
    receivables: { total: '420.00', overdue: '0.00' },
    payables: { total: '1200.00', overdue: '1200.00' },
  });
  expect(summary.months[4]).toEqual({
    month: '2025-02',
    sales: '600.00',
    cost: '400.00',
    grossProfit: '200.00',
  });
});

test('withheld KDV is left out of 391 by the seller and owed in 360 by the buyer', async () => {
  const shop = await openShop(platform);
  const lines = [[shop.freight, '1', '20000', { withholdingCode: '624' }]];
  expect(await shop.entriesOf(await shop.owner.sell(shop.customer, '2025-03-03', lines))).toEqual({
    sale: ['120 23200.00 0.00', '600 0.00 20000.00', '391 0.00 3200.00'],
  });
  expect(await shop.entriesOf(await shop.owner.buy(shop.supplier, '2025-03-03', lines))).toEqual({
    purchase: ['770 20000.00 0.00', '191 4000.00 0.00', '320 0.00 23200.00', '360 0.00 800.00'],
  });
  expect(await shop.failedChecks()).toEqual([]);
});

test.each([
  ['dearer', '130', ['621 90.00 0.00', '153 0.00 90.00'], { 621: '690.00', 153: '1610.00' }],
  ['cheaper', '70', ['153 90.00 0.00', '621 0.00 90.00'], { 621: '510.00', 153: '1190.00' }],
])("a backdated, %s purchase corrects an earlier sale's cost", async (_, price, correction, balances) => {
  const { owner, supplier, customer, tea, ...shop } = await openShop(platform);
  await owner.buy(supplier, '2024-12-01', [[tea, '10', '100']]);
  const sale = await owner.sell(customer, '2024-12-10', [[tea, '6', '200']]);
  await owner.buy(supplier, '2024-12-05', [[tea, '10', price]]);
  expect((await shop.entriesOf(sale))['cost-correction']).toEqual(correction);
  expect(await shop.balances()).toMatchObject(balances);
  expect(await shop.failedChecks()).toEqual([]);
  expect(await shop.failedChecks('?date=2024-12-07')).toEqual([]);
});

test('an invoice of zero posts nothing and holds nothing up', async () => {
  const { owner, supplier, customer, tea, ...shop } = await openShop(platform);
  await owner.buy(supplier, '2025-01-10', [[tea, '5', '0']]);
  const gift = await owner.sell(customer, '2025-01-11', [[tea, '1', '0']]);
  await shop.bill(customer, '2025-01-12', '120');
  expect(await shop.openOf(gift)).toBe('0.00');
  expect((await shop.get('/journal-entries')).items.map((entry) => entry.number)).toEqual(['2025-000001']);
  expect(await shop.failedChecks()).toEqual([]);
});

test('the trial balance of a period that cuts through months counts exactly its days', async () => {
  const shop = await openShop(platform);
  const days = { '01-14': '1', '01-15': '2', '02-10': '4', '03-10': '8', '03-11': '16' };
  for (const [day, amount] of Object.entries(days))
    await shop.pay('in', shop.customer, `2025-${day}`, amount);

  const { rows, totals } = await shop.get('/trial-balance?from=2025-01-15&to=2025-03-10');
  expect(rows[0]).toEqual({
    code: '100',
    name: 'Kasa',
    opening: '1.00',
    debit: '14.00',
    credit: '0.00',
    balance: '14.00',
    closing: '15.00',
  });
  expect(totals).toEqual({ debit: '14.00', credit: '14.00', closingDebit: '15.00', closingCredit: '15.00' });
  expect(await shop.balances('?to=2025-02-28')).toMatchObject({ 100: '7.00' });
  expect(await shop.balances('?from=2025-03-11')).toMatchObject({ 100: '16.00' });

  const backwards = await shop.owner.send('GET', `${API}/trial-balance?from=2025-03-01&to=2025-01-01`);
  expect(backwards).toMatchObject({ status: 400, body: { detail: 'Bitiş tarihi başlangıçtan önce olamaz' } });
});

test('a running balance follows the dates, across pages and in either order', async () => {
  const { customer, ...shop } = await openShop(platform);
  await shop.bill(customer, '2025-01-10', '1000');
  await shop.bill(customer, '2025-02-10', '500');
  await shop.pay('in', customer, '2025-02-10', '200');
  await shop.pay('in', customer, '2025-01-20', '300');

  for (const path of [`/parties/${customer.id}/statement`, '/accounts/120/lines', '/accounts/12/lines']) {
    for (const [sort, expected] of [
      ['date', ['1000.00', '700.00', '1200.00', '1000.00']],
      ['-date', ['1000.00', '1200.00', '700.00', '1000.00']],
    ]) {
      const first = await shop.get(`${path}?sort=${sort}&limit=3`);
      const second = await shop.get(`${path}?sort=${sort}&limit=3&cursor=${first.next}`);
      expect([...first.items, ...second.items].map((line) => line.balance)).toEqual(expected);
    }
    expect(await shop.get(`${path}?from=2025-01-15`)).toMatchObject({
      total: 3,
      opening: '1000.00',
      debit: '500.00',
      credit: '500.00',
      closing: '1000.00',
    });
  }
});

test('the journal is found by words, dates, account and kind', async () => {
  const shop = await tradedShop(platform);
  const kinds = async (query) =>
    (await shop.get(`/journal-entries?${query}`)).items.map((entry) => entry.kind).sort();
  expect(await kinds('q=isik')).toEqual(['collection', 'sale']);
  expect(await kinds(`q=${shop.sale.number}`)).toEqual(['cost', 'sale']);
  expect(await kinds('from=2025-02-05&to=2025-02-05')).toEqual(['cost', 'sale']);
  expect(await kinds('account=15')).toEqual(['cost', 'purchase']);

  const [entry] = (await shop.get('/journal-entries?kind=sale')).items;
  expect(await shop.get(`/journal-entries/${entry.id}`)).toEqual(entry);
  expect(entry.source).toEqual({ type: 'sale-invoice', id: shop.sale.id, number: shop.sale.number });
  expect(entry.lines[2]).toMatchObject({
    accountName: 'Hesaplanan KDV',
    vatRate: '20',
    partyName: 'Işık Market',
  });
});

test('selling goes on while accounting is down, and the books catch up', async () => {
  const { owner, supplier, customer, tea, ...shop } = await openShop(platform);
  await platform.whileDown('accounting', async () => {
    await owner.buy(supplier, '2025-01-10', [[tea, '10', '100']]);
    await owner.sell(customer, '2025-01-11', [[tea, '4', '150']]);
  });
  expect(await shop.failedChecks()).toEqual([]);
  expect(await shop.balances()).toMatchObject({ 120: '720.00', 153: '600.00', 621: '400.00' });
});
