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
    expect(await balanceOf(owner, party)).toBe(balance);
  });
});
