import {
  MAX_LIST_PRICES,
  MAX_PRICE_LISTS,
  partyUpkeepApi,
  type Done,
  type PriceList,
  type PriceListContent,
  type PriceListInput,
} from '@ta/contracts';
import { searchWords, sortKey } from '@ta/domain';
import { conflict, invalidField, newId, type Context, type Transaction } from '@ta/service-kit';
import { ItemCopies } from '../documents/references';
import {
  presentPriceList,
  PRICE_LIST,
  priceIdOf,
  PriceLists,
  priceRecord,
  Prices,
  type PriceListRecord,
  type PriceRecord,
} from './price-list.model';
import { checkPriceCount } from './set-prices';

export async function createPriceList(
  ctx: Context,
  { copyFrom, ...content }: PriceListInput,
): Promise<PriceList> {
  if (copyFrom === 'catalogue') await ctx.catchUp('products');
  return ctx.command(async (tx) => {
    if ((await tx.db(PriceLists).count()) >= MAX_PRICE_LISTS)
      throw conflict('price-list/too-many', `En fazla ${MAX_PRICE_LISTS} fiyat listesi açılabilir`);
    const _id = newId();
    const prices = copyFrom ? await copyPrices(tx, copyFrom, _id) : [];
    checkPriceCount(prices.length);
    const list = await saveNamed(tx, { _id, priceCount: prices.length, lastRise: null, version: 1 }, content);
    await tx.db(Prices).insert(...prices);
    tx.audit({ action: 'price-list.created', recordId: _id, summary: `${list.name} fiyat listesi açıldı` });
    return list;
  });
}

export function renamePriceList(ctx: Context, id: string, content: PriceListContent): Promise<PriceList> {
  return ctx.command(async (tx) => {
    const list = await saveNamed(tx, await tx.db(PriceLists).get(id, PRICE_LIST), content);
    tx.audit({
      action: 'price-list.updated',
      recordId: id,
      summary: `${list.name} fiyat listesi güncellendi`,
    });
    return list;
  });
}

/** A party that takes the list in the same instant simply gets the catalogue's prices. */
export async function deletePriceList(ctx: Context, id: string): Promise<Done> {
  const { count } = await ctx.call(partyUpkeepApi.countPriceListUsers, { params: { id } });
  return ctx.command(async (tx) => {
    const { name } = await tx.db(PriceLists).get(id, PRICE_LIST);
    if (count > 0)
      throw conflict(
        'price-list/in-use',
        `${name} listesini ${count} cari kullanıyor (arşivdekiler dahil). Önce listeyi cari kartlarından kaldırın.`,
      );
    await tx.db(Prices).delete({ listId: id });
    await tx.db(PriceLists).delete({ _id: id });
    tx.audit({ action: 'price-list.deleted', recordId: id, summary: `${name} fiyat listesi silindi` });
    return { ok: true };
  });
}

async function saveNamed(
  tx: Transaction,
  rest: Omit<PriceListRecord, 'name' | 'note' | 'sortName' | 'words'>,
  { name, note = null }: PriceListContent,
): Promise<PriceList> {
  const record = { ...rest, name, note, sortName: sortKey(name), words: searchWords(name) };
  if (await tx.db(PriceLists).findOne({ sortName: record.sortName, _id: { $ne: record._id } }))
    throw conflict('price-list/name-taken', 'Bu adla bir fiyat listesi zaten var', 'name');
  await tx.db(PriceLists).save(record);
  return presentPriceList(record);
}

async function copyPrices(tx: Transaction, source: string, listId: string): Promise<PriceRecord[]> {
  if (source === 'catalogue') {
    const items = await tx
      .db(ItemCopies.model)
      .find({ 'data.salePrice': { $ne: null } }, { limit: MAX_LIST_PRICES + 1 });
    return items.flatMap(({ data }) => (data.salePrice ? [priceRecord(listId, data, data.salePrice)] : []));
  }
  if (!(await tx.db(PriceLists).findById(source)))
    throw invalidField('copyFrom', 'Kopyalanacak fiyat listesi bulunamadı');
  const prices = await tx.db(Prices).find({ listId: source });
  return prices.map((price) => ({ ...price, listId, _id: priceIdOf(listId, price.productId) }));
}
