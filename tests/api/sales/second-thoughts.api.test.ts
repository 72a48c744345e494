import { usePlatform } from '../../support/platform';
import { DOCUMENTS, paperwork } from './paperwork';
import { balanceOf, DAY, failedChecks, openShop } from './shop';

const platform = usePlatform();

async function openTrade(options?) {
  const shop = await openShop(platform, options);
  const { owner, customer, supplier, goods } = shop;
  return {
    ...shop,
    selling: paperwork(owner, customer),
    buying: paperwork(owner, supplier, 'purchase'),
    /** The books reconcile, and exactly these accounts have a balance. */
    async expectBooks(quantity, accounts) {
      expect(await failedChecks(owner)).toEqual([]);
      const { rows } = await owner.get('/api/accounting/trial-balance?from=2026-01-01&to=2099-12-31');
      const used = rows.filter((row) => Number(row.balance)).map((row) => [row.code, row.balance]);
      expect(Object.fromEntries(used)).toEqual(accounts);
      expect((await owner.get(`/api/products/items/${goods.id}`)).stock.quantity).toBe(quantity);
    },
  };
}

const TEN_AT_100 = { 153: '1000.00', 191: '200.00', 320: '-1200.00' };

describe('a cancellation', () => {
  it.each(['invoice', 'delivery'])(
    'of a purchase %s with a mistyped price leaves no trace in stock value or profit',
    async (type) => {
      const { buying, goods, expectBooks } = await openTrade({ stock: '10' });
      await buying.cancel(await buying.issue(type, [[goods, '10', '10000']]));
      await expectBooks('10', TEN_AT_100);
    },
  );

  it('of a sales return takes out the cost that the return brought back', async () => {
    const { owner, selling, supplier, goods, expectBooks } = await openTrade({ stock: '10' });
    const invoice = await selling.issue('invoice', [[goods, '10', '150']]);
    await owner.buy(supplier, DAY, [[goods, '5', '400']]);
    await selling.cancel(await selling.take(invoice, 'return', ['5']));
    await expectBooks('5', {
      120: '1800.00',
      153: '2000.00',
      191: '600.00',
      320: '-3600.00',
      391: '-300.00',
      600: '-1500.00',
      621: '1000.00',
    });
  });

  it.each([
    ['selling', 'invoice', 'return'],
    ['selling', 'delivery', 'invoice'],
    ['buying', 'invoice', 'return'],
    ['buying', 'delivery', 'invoice'],
  ])('while %s, of the %s, and its %s at the same moment never both pass', async (side, type, next) => {
    const { owner, goods, [side]: papers } = await openTrade({ stock: '20' });
    const source = await papers.issue(type, [[goods, '4', '150']]);
    const follow = () => owner.send('POST', DOCUMENTS, papers.bodyFrom(source, next, ['3']));
    const replies = await Promise.all([follow(), papers.act(source, 'cancel', { reason: 'Hata' }), follow()]);
    expect(replies.map(({ status }) => Math.floor(status / 100)).sort()).toEqual([2, 4, 4]);
    expect(await failedChecks(owner)).toEqual([]);
  });

  it('cannot be put off to a day that has not come', async () => {
    platform.setClock(`${DAY}T09:00:00Z`);
    const { selling, service } = await openTrade();
    const invoice = await selling.issue('invoice', [[service, '1', '100']]);
    const { body } = await selling.act(invoice, 'cancel', { reason: 'Hata', date: '2026-03-11' });
    expect(body.errors).toEqual([
      { path: 'date', message: 'İptal tarihi 10.03.2026 tarihinden sonra olamaz' },
    ]);

    const postdated = await selling.issue('invoice', [[service, '1', '100']], { date: '2026-03-20' });
    const cancelled = await selling.act(postdated, 'cancel', { reason: 'Hata' });
    expect(cancelled.body.cancellation.date).toBe('2026-03-20');
  });
});

describe('a part-paid invoice in dollars and packs, with a discount and withholding', () => {
  const terms = { currency: 'USD', exchangeRate: '42.1237', discount: '7.01' };
  const payment = { method: 'cash', amount: '33.33' };

  it.each([
    ['selling', 'customer', '-1403.98'],
    ['buying', 'supplier', '1403.98'],
  ])('leaves only the payment when %s is returned piece by piece', async (side, role, balance) => {
    const shop = await openTrade({ stock: '30' });
    const { owner, goods } = shop;
    const party = await owner.addParty('Döviz Ticaret', [role]);
    const papers = paperwork(owner, party, side === 'selling' ? 'sale' : 'purchase');
    const pack = { unit: 'CT', unitFactor: '7', withholdingCode: '624' };
    const note = await papers.issue('delivery', [[goods, '3', '99.99', pack]], terms);
    const invoice = await papers.take(note, 'invoice', ['2'], { ...terms, exchangeRate: '42.1236', payment });
    const giveBack = (quantity) => papers.take(invoice, 'return', [{ quantity, unit: 'C62' }]);

    const first = await giveBack('3');
    await giveBack('5');
    await papers.cancel(first);
    await giveBack('9');
    expect(await failedChecks(owner)).toEqual([]);
    // Cents and kuruş are rounded apart, and what that leaves is booked as an exchange difference.
    const { rows } = await owner.get('/api/accounting/trial-balance?from=2026-01-01&to=2099-12-31');
    const kurus = (amount) => Number(amount.replace('.', ''));
    const difference = rows
      .filter(({ code }) => code === '646' || code === '656')
      .reduce((sum, row) => sum + kurus(row.balance), 0);
    expect(kurus(await balanceOf(owner, party)) + difference).toBe(kurus(balance));
    expect(Math.abs(difference)).toBeLessThan(43);
  });
});

describe('a replacement', () => {
  it('cannot begin while the cancelled document that took the same goods still counts', async () => {
    const { selling, goods } = await openTrade({ stock: '10' });
    const note = await selling.issue('delivery', [[goods, '10', '150']]);
    await selling.cancel(await selling.take(note, 'invoice', ['6']), '2026-03-20');

    await selling.take(note, 'invoice', ['4']);
    expect(
      await selling.refusalOf(selling.bodyFrom(note, 'invoice', ['6'], { date: '2026-03-19' })),
    ).toMatchObject({
      code: 'document/overlaps-cancelled',
      errors: [{ path: 'date', message: expect.stringContaining('20.03.2026 tarihiyle iptal edildi') }],
    });
    await selling.take(note, 'invoice', ['6'], { date: '2026-03-20' });
  });

  it("of a supplier's bill keeps its date, and is posted on the day that the first was cancelled", async () => {
    const { owner, buying, goods, expectBooks } = await openTrade();
    const bill = (price, extra?) =>
      buying.bodyOf('invoice', [[goods, '10', price]], { supplierNumber: 'E-1', ...extra });
    await buying.cancel(await owner.post(DOCUMENTS, bill('110')), '2026-03-20');

    expect((await buying.refusalOf(bill('100'))).errors[0].path).toBe('postingDate');
    await owner.post(DOCUMENTS, bill('100', { postingDate: '2026-03-20' }));
    const { rows } = await owner.get('/api/accounting/trial-balance?from=2026-01-01&to=2026-03-19');
    expect(rows.find(({ code }) => code === '153').balance).toBe('1100.00');
    await expectBooks('10', TEN_AT_100);
  });
});

it("a bill from a locked month keeps its date, is posted in an open one, and leaves the locked month's cost alone", async () => {
  const { owner, customer, supplier, buying, goods } = await openTrade();
  await owner.buy(supplier, '2025-11-05', [[goods, '10', '100']]);
  await owner.sell(customer, '2025-11-20', [[goods, '4', '150']]);
  await owner.post('/api/accounting/periods/2025-11/close');
  const bill = (postingDate?) =>
    buying.bodyOf('invoice', [[goods, '10', '130']], { date: '2025-11-12', postingDate });

  expect(await buying.refusalOf(bill())).toMatchObject({
    code: 'period/locked',
    detail: expect.stringContaining('kayıt tarihi'),
  });
  expect((await buying.refusalOf(bill('2025-11-30'))).code).toBe('period/locked');
  expect((await buying.refusalOf(bill('2025-11-11'))).errors[0].path).toBe('postingDate');
  const posted = await owner.post(DOCUMENTS, bill('2025-12-10'));
  expect(posted).toMatchObject({ date: '2025-11-12', postingDate: '2025-12-10' });

  const { rows } = await owner.get('/api/accounting/trial-balance?from=2025-11-01&to=2025-11-30');
  expect(rows.find(({ code }) => code === '621').balance).toBe('400.00');
  for (const date of ['2025-11-30', '2025-12-10'])
    expect((await owner.get(`/api/accounting/reconciliation?date=${date}`)).ok).toBe(true);
  expect((await owner.get(`/api/products/items/${goods.id}`)).stock).toMatchObject({
    quantity: '16',
    value: '1900.00',
  });

  expect((await buying.act(posted, 'cancel', { reason: 'Hata', date: '2025-12-09' })).status).toBe(400);
  await buying.cancel(posted, '2025-12-10');
  expect(await failedChecks(owner)).toEqual([]);
});

it("a copy of a foreign document does not bring the old day's rate", async () => {
  const { owner, selling, service } = await openTrade();
  const { id } = await selling.issue('invoice', [[service, '1', '10']], {
    currency: 'USD',
    exchangeRate: '40',
  });
  expect((await owner.get(`${DOCUMENTS}/${id}/copy`)).content).toMatchObject({
    currency: 'USD',
    exchangeRate: null,
  });
});
