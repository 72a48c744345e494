import { documentsOf } from './documents';

export const API = '/api/accounting';

/** A new company with a customer, a supplier, a product and a service, and short ways to read its books. */
export async function openShop(platform) {
  const owner = await platform.register();
  const shop = {
    ...documentsOf(owner),
    owner,
    customer: await owner.addParty('Işık Market'),
    supplier: await owner.addParty('Çınar Toptan', ['supplier']),
    tea: await owner.addItem('Çay'),
    freight: await owner.addItem('Nakliye', { kind: 'service' }),

    get: (path) => owner.get(API + path),
    pay: (direction, party, date, amount, extra = {}) =>
      owner.post(`${API}/payments`, { direction, partyId: party.id, date, amount, method: 'cash', ...extra }),
    /** A service invoice that comes to exactly this amount. */
    bill: (party, date, amount, extra = {}) =>
      owner.sell(party, date, [[shop.freight, '1', amount]], { pricesIncludeVat: true, ...extra }),

    balanceOf: async (party) => (await shop.get(`/parties/${party.id}/balance`)).balance,
    openOf: async (invoice) => (await shop.get(`/invoices/${invoice.id}/payments`)).open,
    async balances(query = '') {
      const { rows } = await shop.get(`/trial-balance${query}`);
      return Object.fromEntries(rows.map((row) => [row.code, row.balance]));
    },
    /** A document's entries by kind, each line as `account debit credit`. */
    async entriesOf(document) {
      const { items } = await shop.get(`/journal-entries?sourceId=${document.id}`);
      return Object.fromEntries(
        items.map(({ kind, lines }) => [kind, lines.map((l) => `${l.account} ${l.debit} ${l.credit}`)]),
      );
    },
    async failedChecks(query = '') {
      const { ok, checks } = await shop.get(`/reconciliation${query}`);
      const failed = checks.filter((check) => !check.ok);
      expect(ok).toBe(failed.length === 0);
      return failed;
    },
  };
  return shop;
}

/** Buys 10 at 100, sells 4 at 150 and collects 300 of the 720. */
export async function tradedShop(platform) {
  const shop = await openShop(platform);
  const { owner, supplier, customer, tea } = shop;
  const purchase = await owner.buy(supplier, '2025-01-10', [[tea, '10', '100']]);
  const sale = await owner.sell(customer, '2025-02-05', [[tea, '4', '150']], { dueDate: '2025-03-07' });
  const payment = await shop.pay('in', customer, '2025-02-20', '300');
  return { ...shop, purchase, sale, payment };
}
