import { API, openShop } from './books';

/** A shop with short ways to handle its money. */
export async function openTreasury(platform) {
  const shop = await openShop(platform);
  const post = (path, body) => shop.owner.post(API + path, body);
  const { items } = await shop.get('/money-accounts');
  return {
    ...shop,
    ...Object.fromEntries(items.map((account) => [account.kind, account])),
    post,
    /** The reply's body, whether a record or a problem. */
    attempt: async (path, body, method = 'POST') => (await shop.owner.send(method, API + path, body)).body,
    openAccount: (kind, name, currency = 'TRY') => post('/money-accounts', { kind, name, currency }),
    holds: async ({ id }) => (await shop.get(`/money-accounts/${id}`)).balance,
    transfer: (from, to, date, amount, extra = {}) =>
      post('/transfers', { fromId: from.id, toId: to.id, date, amount, ...extra }),
    reverse: (path, { id }, date) => post(`/${path}/${id}/reverse`, { date, reason: 'Yanlış girildi' }),
    /** A purchase invoice that comes to exactly this amount. */
    owe: (party, date, amount, extra = {}) =>
      shop.owner.buy(party, date, [[shop.freight, '1', amount]], { pricesIncludeVat: true, ...extra }),
    async expectReconciled(...dates) {
      for (const date of dates) expect(await shop.failedChecks(`?date=${date}`)).toEqual([]);
    },
  };
}
