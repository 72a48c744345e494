import { money, sum } from '@ta/domain';
import { strFromU8, unzipSync } from 'fflate';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { addMember, addRole } from '../../support/team';
import { DOCUMENTS, paperwork } from '../sales/paperwork';

const platform = usePlatform();
const REPORTS = '/api/bi/reports';
const MARCH = 'from=2025-03-01&to=2025-03-31';
const APRIL = 'from=2025-04-01&to=2025-04-30';
const MAY = 'from=2025-05-01&to=2025-05-31';
const DIMENSIONS = ['customer', 'product', 'category', 'seller', 'time', 'document'];

let owner, isik, ege, supplier, tea, carriage;

const totalOf = (amounts) => money.format(sum(amounts.map((amount) => money.parse(amount))));
const rowsOf = async (query) => (await owner.get(`${REPORTS}/sales/rows?${query}`)).items;
const briefly = (rows) => rows.map(({ name, net, cost }) => [name, net, cost]);

/** Tea costs 115 throughout, but only once the second purchase has been entered behind the first sale. */
beforeAll(async () => {
  owner = await platform.register();
  [isik, ege, supplier, tea, carriage] = await Promise.all([
    owner.addParty('Işık Market'),
    owner.addParty('Ege Bakkal'),
    owner.addParty('Rize Toptan', ['supplier']),
    owner.addItem('Çay', { category: 'İçecek' }),
    owner.addItem('Nakliye', { kind: 'service' }),
  ]);
  const clerk = await addMember(
    owner,
    platform.mailbox,
    (await addRole(owner, ['sales:view', 'sales:create'])).id,
  );
  await owner.buy(supplier, '2025-03-01', [[tea, '10', '100']]);
  const first = await owner.sell(isik, '2025-03-10', [
    [tea, '6', '200'],
    [carriage, '1', '50'],
  ]);
  await owner.buy(supplier, '2025-03-05', [[tea, '10', '130']]);
  const mistaken = await owner.sell(ege, '2025-03-12', [[tea, '1', '200']]);
  await paperwork(owner, isik).take(first, 'return', ['2', null], { date: '2025-03-15' });
  const delivery = await paperwork(clerk, ege).issue('delivery', [[tea, '3', '100']], { date: '2025-03-28' });
  await paperwork(owner, ege).cancel(mistaken, '2025-04-02');
  await paperwork(owner, ege).take(delivery, 'invoice', ['3'], { date: '2025-04-03' });
});

async function expectOwnersFigures() {
  for (const period of [MARCH, APRIL, MAY]) {
    const { totals, series } = await owner.get(`${REPORTS}/sales?${period}`);
    const { rows } = await owner.get(`/api/accounting/trial-balance?${period}`);
    const booked = (accounts) =>
      sum(rows.filter(({ code }) => accounts.test(code)).map(({ balance }) => money.parse(balance)));
    expect([totals.net, totals.cost]).toEqual([money.format(-booked(/^6[01]/)), money.format(booked(/^62/))]);
    expect(totalOf(series.map(({ net }) => net))).toBe(totals.net);

    const stockOf = ({ items }) =>
      Object.fromEntries(
        items.filter((row) => row.quantity !== '0').map((row) => [row.name, [row.quantity, row.value]]),
      );
    const valuation = await owner.get(`/api/products/reports/valuation?date=${period.slice(-10)}`);
    expect(stockOf(await owner.get(`${REPORTS}/inventory/rows?${period}`))).toEqual(stockOf(valuation));
    const inventory = await owner.get(`${REPORTS}/inventory?${period}`);
    expect([inventory.value, inventory.series.at(-1).value]).toEqual([
      valuation.totals.value,
      valuation.totals.value,
    ]);
  }
}

test('returns, cancellations and backdated costs count on their own dates', async () => {
  expect((await owner.get(`${REPORTS}/sales?${MARCH}`)).totals).toEqual({
    net: '1050.00',
    returned: '400.00',
    cost: '920.00',
    profit: '130.00',
    margin: '12.4',
  });
  expect(await owner.get(`${REPORTS}/sales?${APRIL}`)).toMatchObject({
    prior: { from: '2025-03-01', to: '2025-03-31' },
    totals: { net: '100.00', cost: '-115.00' },
    priorTotals: { net: '1050.00' },
    change: { net: '-90.5' },
  });
});

test('sales divide by customer, category and seller, and a row narrows to its documents', async () => {
  const spring = 'from=2025-03-01&to=2025-04-30';
  expect(briefly(await rowsOf(`${spring}&by=customer`))).toEqual([
    ['Işık Market', '850.00', '460.00'],
    ['Ege Bakkal', '300.00', '345.00'],
  ]);
  expect(briefly(await rowsOf(`${spring}&by=category`))).toEqual([
    ['İçecek', '1100.00', '805.00'],
    ['Kategorisiz', '50.00', '0.00'],
  ]);
  // The owner invoiced the clerk's delivery, and it is still the clerk's sale.
  expect(briefly(await rowsOf(`${spring}&by=seller&atLoss=true`))).toEqual([
    ['Deneme Çalışan', '300.00', '345.00'],
  ]);
  const documents = await rowsOf(`${spring}&by=document&partyId=${isik.id}&category=İçecek&sort=name`);
  expect(documents.map(({ net, profit }) => [net, profit])).toEqual([
    ['1200.00', '510.00'],
    ['-400.00', '-170.00'],
  ]);
  expect(await rowsOf(`${APRIL}&q=isik`)).toMatchObject([
    { net: '0.00', priorNet: '850.00', change: '-100' },
  ]);
});

test('goods that are delivered but not yet invoiced do not make a product a loss', async () => {
  expect(briefly(await rowsOf('from=2025-03-28&to=2025-04-03&by=product&atLoss=true'))).toEqual([
    ['Çay', '100.00', '230.00'],
  ]);
  const shop = await platform.register();
  const [party, rice] = [await shop.addParty('Ege', ['customer', 'supplier']), await shop.addItem('Pirinç')];
  await shop.buy(party, '2025-03-01', [[rice, '10', '100']]);
  await shop.sell(party, '2025-03-12', [[rice, '1', '150']]);
  await paperwork(shop, party).issue('delivery', [[rice, '5', '150']], { date: '2025-03-13' });
  expect((await shop.get(`${REPORTS}/sales/rows?${MARCH}&by=product`)).items).toMatchObject([
    { profit: '-450.00' },
  ]);
  expect((await shop.get(`${REPORTS}/sales/rows?${MARCH}&by=product&atLoss=true`)).items).toEqual([]);
});

test('turnover is over the mean of the days’ values, and cover follows the period’s pace', async () => {
  // 1,000 for 4 days, 2,300 for 5, 1,610 for 2, 1,495 for 3, 1,725 for 13 and 1,380 for 4: 1,650 on average.
  expect((await owner.get(`${REPORTS}/inventory/rows?${MARCH}`)).items).toMatchObject([
    {
      name: 'Çay',
      quantity: '12',
      usedQuantity: '8',
      usedValue: '920.00',
      turnover: '0.56',
      coverDays: 46,
      abc: 'A',
    },
  ]);
  expect((await owner.get(`${REPORTS}/inventory?from=2025-04-10&to=2025-04-30`)).idle).toMatchObject({
    count: 1,
    value: '1495.00',
  });
});

test('the company’s own sales and stock are analysed without a file', async () => {
  platform.setClock('2025-04-30T09:00:00Z');
  const uploads = [await owner.post('/api/bi/uploads/sales'), await owner.post('/api/bi/uploads/stock')];
  const form = new FormData();
  form.append('uploads', uploads.map(({ id }) => id).join());
  const started = await fetch(`${owner.url}/api/bi/analyses`, {
    method: 'POST',
    body: form,
    headers: { cookie: owner.cookie },
  });
  const { id } = await started.json();
  await eventually(async () => expect((await owner.get(`/api/bi/analyses/${id}`)).status).toBe('completed'));
  const text = JSON.stringify((await owner.get(`/api/bi/analyses/${id}`)).result);
  for (const figure of ['toplam satış ₺1.150,00', 'Brüt kâr ₺345,00', 'Stok değeri ₺1.495,00'])
    expect(text).toContain(figure);
});

test('the reports equal the ledger and the stock valuation, and again after a rebuild', async () => {
  const buying = paperwork(owner, supplier, 'purchase');
  const [box, gift] = [
    await owner.addItem('Kutu', { stockClass: 'raw' }),
    await owner.addItem('Hediyelik', { stockClass: 'finished' }),
  ];
  const move = (type, date, item, quantity, unitCost?) =>
    owner.post('/api/products/stock-documents', {
      type,
      date,
      reason: 'Deneme',
      lines: [{ productId: item.id, quantity, unitCost }],
    });

  await move('opening', '2025-04-20', box, '30', '7.77');
  const receipt = await buying.issue('delivery', [[tea, '7', '141.13']], { date: '2025-04-25' });
  await owner.sell(isik, '2025-05-02', [[tea, '5', '6.37']], { currency: 'USD', exchangeRate: '38.4567' });
  await owner.post('/api/products/recipes', {
    productId: gift.id,
    batch: '1',
    components: [tea, box].map(({ id }) => ({ productId: id, quantity: '1' })),
  });
  const order = await owner.post('/api/products/work-orders', { productId: gift.id, quantity: '3' });
  await owner.post(`/api/products/work-orders/${order.id}/outputs`, { date: '2025-05-03', quantity: '3' });
  await owner.sell(ege, '2025-05-04', [[gift, '2', '333.33']]);
  const waste = await move('waste', '2025-05-05', tea, '1');
  await move('waste', '2025-05-05', box, '2');
  const bill = await buying.take(receipt, 'invoice', [{ quantity: '7', unitPrice: '150' }], {
    date: '2025-05-06',
  });
  await buying.take(bill, 'return', ['2'], { date: '2025-05-07' });
  await owner.post(DOCUMENTS, {
    ...buying.bodyOf('invoice', [], { date: '2025-05-08', freightFor: [receipt.id] }),
    lines: [{ account: '381', description: 'Nakliye', quantity: '1', unitPrice: '100', vatRate: '20' }],
  });
  await buying.cancel(await owner.buy(supplier, '2025-04-21', [[box, '5', '9']]), '2025-05-09');
  await owner.post(`/api/products/stock-documents/${waste.id}/reverse`, { reason: 'Yanlış girildi' });
  const taken = await paperwork(owner, isik).issue('return', [[tea, '1', '190']], { date: '2025-04-28' });
  await paperwork(owner, isik).cancel(taken, '2025-05-10');

  await expectOwnersFigures();
  const readAll = () => Promise.all(DIMENSIONS.map((by) => rowsOf(`from=2025-03-01&to=2025-05-31&by=${by}`)));
  const before = await readAll();
  const totals = before.map((rows) => [
    totalOf(rows.map(({ net }) => net)),
    totalOf(rows.map(({ cost }) => cost)),
  ]);
  expect(totals).toEqual(DIMENSIONS.map(() => totals[0]));

  await platform
    .collection('bi', 'reportPartyTotals')
    .updateMany({ companyId: owner.me.companyId }, { $inc: { net: 1 } });
  expect(await readAll()).not.toEqual(before);
  await owner.post(`${REPORTS}/rebuild`);
  await eventually(async () =>
    expect(await owner.get(`${REPORTS}/state`)).toEqual({ pending: 0, isStuck: false }),
  );
  expect(await readAll()).toEqual(before);
  await expectOwnersFigures();
}, 120_000);

test('a spreadsheet holds the filtered rows and names its filter', async () => {
  const download = async (path) => {
    const response = await fetch(owner.url + REPORTS + path, { headers: { cookie: owner.cookie } });
    return Object.values(unzipSync(new Uint8Array(await response.arrayBuffer())))
      .map((part) => strFromU8(part))
      .join();
  };
  const sales = await download(`/sales/export?${MARCH}&by=product&partyId=${isik.id}`);
  for (const text of ['Nakliye', '<v>850</v>', 'Filtre: Işık Market']) expect(sales).toContain(text);
  expect(await download(`/inventory/export?${MARCH}`)).toContain('<v>1380</v>');
});

test('another company sees none of it, and a wrong period is refused by name', async () => {
  const other = await platform.register();
  expect(await other.get(`${REPORTS}/sales?${MARCH}&partyId=${isik.id}`)).toMatchObject({
    totals: { net: '0.00', margin: null },
    narrowedTo: [{ name: 'Bilinmeyen kayıt' }],
  });
  expect(await other.get(`${REPORTS}/inventory?${MARCH}`)).toMatchObject({ value: '0.00', turnover: null });
  expect((await other.send('POST', '/api/bi/uploads/sales')).body.detail).toBe(
    'Son 12 ayda analiz edilecek satış yok.',
  );
  for (const [query, words] of [
    ['from=2025-03-02&to=2025-03-01', 'başlangıçtan önce olamaz'],
    ['from=2005-03-02&to=2025-03-01', 'en fazla 10 yıl'],
  ])
    expect(JSON.stringify((await other.send('GET', `${REPORTS}/sales?${query}`)).body)).toContain(words);
});

test('the reports say so when a producer cannot be asked', async () => {
  await platform.whileDown('customers', async () => {
    expect((await owner.get(`${REPORTS}/state`)).pending).toBeNull();
    expect((await owner.get(`${REPORTS}/sales?${MARCH}`)).totals.net).toBe('1050.00');
  });
});
