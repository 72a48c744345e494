import { openShop } from '../accounting/books';

export const PRODUCTS = '/api/products';

/** A shop with a second warehouse, and short ways to move and count its goods. */
export async function openStoreroom(platform) {
  const shop = await openShop(platform);
  const { owner } = shop;
  const [main] = (await owner.get(`${PRODUCTS}/warehouses`)).items;
  const branch = await owner.post(`${PRODUCTS}/warehouses`, { name: 'Şube Deposu' });

  /** Each line is `[item, quantity, unitCost?]`. */
  const bodyOf = (type, date, lines, extra = {}) => ({
    type,
    date,
    reason: 'Deneme',
    lines: lines.map(([item, quantity, unitCost]) => ({ productId: item.id, quantity, unitCost })),
    ...(type === 'transfer' && { toWarehouseId: branch.id }),
    ...extra,
  });
  const answerTo = async (path, body?) => (await owner.send('POST', PRODUCTS + path, body)).body;

  return {
    ...shop,
    main,
    branch,
    /** The record, or the problem document. */
    answerTo,
    buy: (date, quantity, price, item = shop.tea) =>
      owner.buy(shop.supplier, date, [[item, quantity, price]]),
    sell: (date, quantity, item = shop.tea) => owner.sell(shop.customer, date, [[item, quantity, '200']]),
    move: (...args: Parameters<typeof bodyOf>) => owner.post(`${PRODUCTS}/stock-documents`, bodyOf(...args)),
    tryMoving: (...args: Parameters<typeof bodyOf>) => answerTo('/stock-documents', bodyOf(...args)),
    reverse: ({ id }, date?) =>
      answerTo(`/stock-documents/${id}/reverse`, { reason: 'Yanlış girildi', date }),
    enter: (count, item, counted) =>
      owner.ok('PUT', `${PRODUCTS}/counts/${count.id}/lines/${item.id}`, { counted }),
    stock: async (item = shop.tea) => (await owner.get(`${PRODUCTS}/items/${item.id}`)).stock,
    /** The default warehouse first. */
    levels: async (item = shop.tea) =>
      (await owner.get(`${PRODUCTS}/items/${item.id}/levels`)).items.map((level) => level.quantity),
    recosts: async () => (await owner.get(`${PRODUCTS}/stock/recosts`)).items,
  };
}
