import { MAX_LIST_PRICES, pricesImport, type CatalogueItem, type ImportRow } from '@ta/contracts';
import { formatMoney, sortKey, unitPrice } from '@ta/domain';
import { defineImporter, invalidField, type Reader, type Verdict } from '@ta/service-kit';
import { ItemCopies } from '../documents/references';
import { PRICE_LIST, PriceLists, priceRecord, Prices, type PriceRecord } from './price-list.model';
import { checkPriceCount } from './set-prices';

type Row = ImportRow<typeof pricesImport.fields>;
type Naming = Pick<CatalogueItem, 'id' | 'code' | 'name' | 'barcode' | 'otherBarcodes'>;

const NOUNS = { code: 'kodla', barcode: 'barkodla', name: 'adla' };
const show = (price: bigint): string => formatMoney(unitPrice.format(price));

/** Looks a row's product up by the first of its code, barcode and name that is filled in. */
async function productFinder(
  reader: Reader,
): Promise<(row: Row) => { key?: keyof typeof NOUNS; ids: string[] }> {
  const items = await reader
    .db(ItemCopies.model)
    .aggregate<{ data: Naming }>([
      { $project: { data: { id: 1, code: 1, name: 1, barcode: 1, otherBarcodes: 1 } } },
    ]);
  const entries = items.flatMap(({ data: { id, code, name, barcode, otherBarcodes } }) => [
    { id, by: `code ${sortKey(code)}` },
    { id, by: `name ${sortKey(name)}` },
    ...otherBarcodes.concat(barcode ?? []).map((each) => ({ id, by: `barcode ${sortKey(each)}` })),
  ]);
  const index = Map.groupBy(entries, ({ by }) => by);
  return (row) => {
    const key = (['code', 'barcode', 'name'] as const).find((each) => row[each]);
    const found = key && index.get(`${key} ${sortKey(row[key] ?? '')}`);
    return { key, ids: found?.map(({ id }) => id) ?? [] };
  };
}

export const pricesImporter = defineImporter(pricesImport, async (ctx, { priceListId: listId }) => {
  await ctx.db(PriceLists).get(listId, PRICE_LIST);
  await ctx.catchUp('products');
  const find = await productFinder(ctx);

  return {
    // Like a bulk rise, a list changes all at once.
    chunkRows: MAX_LIST_PRICES,

    async plan(reader, rows) {
      const items = await ItemCopies.read(
        reader,
        rows.flatMap((row) => find(row).ids),
      );
      const prices = await reader.db(Prices).find({ listId }, { omit: ['words', 'product'] });
      const listed = new Map(prices.map(({ productId, price }) => [productId, price]));
      const added = new Set<string>();

      return (row): Verdict<PriceRecord> => {
        const { key, ids } = find(row);
        const item = items.get(ids[0] ?? '');
        if (!key) throw invalidField('code', 'Ürünün kodu, barkodu ya da adı gereklidir');
        if (!item) throw invalidField(key, `Bu ${NOUNS[key]} bir ürün yok; önce ürün kartını açın`);
        if (ids.length > 1)
          throw invalidField(key, `Bu ${NOUNS[key]} birden çok ürün var; stok kodunu yazın`);

        const change = priceRecord(listId, item, row.price);
        const before = listed.get(item.id);
        const about = { label: `${item.code} · ${item.name}`, claims: { code: item.id } };
        if (before === change.price) return { ...about, outcome: 'unchanged' };
        if (before !== undefined)
          return { ...about, outcome: 'updated', change, detail: `${show(before)} → ${show(change.price)}` };
        checkPriceCount(listed.size + added.add(item.id).size);
        return { ...about, outcome: 'created', change, detail: show(change.price) };
      };
    },

    async write(tx, prices: PriceRecord[]) {
      const list = await tx.db(PriceLists).get(listId, PRICE_LIST);
      await tx.db(Prices).saveAll(prices);
      const priceCount = await tx.db(Prices).count({ listId });
      await tx.db(PriceLists).save({ ...list, priceCount, version: list.version + 1 });
      const summary = `${list.name} listesinde ${prices.length} ürünün fiyatı dosyadan alındı`;
      tx.audit({ action: 'price-list.priced', recordId: listId, summary });
    },
  };
});
