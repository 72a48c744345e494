import { stockApi, kitApiOf } from '@ta/contracts';
import { money } from '@ta/domain';
import { sale } from '../../support/client';

/** A new company with one product and one party to trade it with, and ways to look at its stock. */
export async function startTrading(platform, itemFields = {}) {
  const owner = await platform.register();
  const party = await owner.addParty('Işık Gıda', ['customer', 'supplier']);
  const item = await owner.addItem('Rize Çayı', itemFields);
  const asSales = () => platform.contextOf('sales', owner);

  return {
    owner,
    party,
    item,
    buy: (date, quantity, price) => owner.buy(party, date, [[item, quantity, price]]),
    sell: (date, quantity) => owner.sell(party, date, [[item, quantity, '200']]),
    trySelling: (date, lines) => owner.send('POST', '/api/sales/invoices', sale(party, date, lines)),
    stock: async (of = item) => (await owner.get(`/api/products/items/${of.id}`)).stock,
    moves: async (of = item) =>
      (await owner.get(`/api/products/items/${of.id}/moves?sort=date&limit=200`)).items,
    hold: (attemptId, date, quantity) =>
      asSales().call(stockApi.holdGoods, {
        params: { attemptId },
        body: { date, lines: [{ productId: item.id, quantity }] },
      }),

    /** An account's balance in the books. */
    async balanceOf(code) {
      const { rows } = await owner.get('/api/accounting/trial-balance?from=2025-01-01&to=2025-12-31');
      return rows.find((row) => row.code === code)?.balance ?? '0.00';
    },

    async recount(date = '2099-12-31') {
      await platform.contextOf('products', owner).catchUp('sales');
      return asSales().call(stockApi.getStockFigures, { query: { date } });
    },

    /** Every `stock.costed` event so far. */
    async costs() {
      await platform.contextOf('products', owner).catchUp('sales');
      const events = [];
      for (let head = 1; events.length < head;) {
        const feed = await asSales().call(kitApiOf('products').readFeed, { query: { after: events.length } });
        events.push(...feed.events);
        head = feed.head;
      }
      return events.filter((event) => event.type === 'stock.costed').map((event) => event.data);
    },
  };
}

export const totalCost = (events) =>
  money.format(
    events.flatMap((event) => event.lines).reduce((sum, line) => sum + money.parse(line.cost), 0n),
  );
