import { ItemSaved, MAX_LIST_PRICES, type PriceChange, type PriceList } from '@ta/contracts';
import { formatMoney, formatNumber } from '@ta/domain';
import { conflict, invalidField, onRun, type Context } from '@ta/service-kit';
import { ItemCopies } from '../documents/references';
import {
  presentPriceList,
  PRICE_LIST,
  priceIdOf,
  PriceLists,
  priceRecord,
  Prices,
  productFacts,
} from './price-list.model';

const CHANGES_NAMED_IN_AUDIT = 3;

export const followCatalogue = onRun(ItemSaved, async (tx, run) => {
  const latest = new Map(run.map((item) => [item.id, item]));
  const prices = await tx.db(Prices).find({ productId: { $in: [...latest.keys()] } });
  await tx.db(Prices).saveAll(
    prices.flatMap((price) => {
      const item = latest.get(price.productId);
      return item ? { ...price, ...productFacts(item) } : [];
    }),
  );
});

export function checkPriceCount(count: number): void {
  if (count > MAX_LIST_PRICES)
    throw conflict(
      'price-list/full',
      `Bir listede en fazla ${formatNumber(String(MAX_LIST_PRICES))} ürün olabilir`,
    );
}

export async function setPrices(ctx: Context, listId: string, changes: PriceChange[]): Promise<PriceList> {
  const productIds = changes.map(({ productId }) => productId);
  await ItemCopies.find(ctx, productIds);

  return ctx.command(async (tx) => {
    const list = await tx.db(PriceLists).get(listId, PRICE_LIST);
    // Read again here, or a rename that has just been applied would be written over.
    const items = await ItemCopies.read(tx, productIds);
    const lines = changes.map(({ productId, unitPrice }, index) => {
      const item = items.get(productId);
      const path = `prices.${index}.productId`;
      if (!item) throw invalidField(path, 'Ürün bulunamadı');
      if (productIds.indexOf(productId) < index) throw invalidField(path, `${item.name} iki kez yazılmış`);
      return { item, unitPrice };
    });

    const records = lines.flatMap(({ item, unitPrice }) =>
      unitPrice === null ? [] : [priceRecord(listId, item, unitPrice)],
    );
    const removed = await tx
      .db(Prices)
      .delete({ _id: { $in: productIds.map((id) => priceIdOf(listId, id)) } });
    const saved = {
      ...list,
      priceCount: list.priceCount - removed + records.length,
      version: list.version + 1,
    };
    checkPriceCount(saved.priceCount);
    await tx.db(Prices).insert(...records);
    await tx.db(PriceLists).save(saved);

    const named = lines
      .slice(0, CHANGES_NAMED_IN_AUDIT)
      .map(
        ({ item, unitPrice }) => `${item.name} ${unitPrice === null ? 'çıkarıldı' : formatMoney(unitPrice)}`,
      );
    const more = lines.length > named.length ? ` ve ${lines.length - named.length} ürün daha` : '';
    tx.audit({
      action: 'price-list.priced',
      recordId: listId,
      summary: `${list.name} listesinde fiyat değişti: ${named.join(', ')}${more}`,
    });
    return presentPriceList(saved);
  });
}
