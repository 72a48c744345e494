import type { PartyPrice, PartyPrices } from '@ta/contracts';
import { unitPrice } from '@ta/domain';
import { notFound, PartyCopies, type Context } from '@ta/service-kit';
import { ItemCopies } from '../documents/references';
import { priceIdOf, PriceLists, Prices } from './price-list.model';

export async function findPartyPrices(
  ctx: Context,
  partyId: string,
  productIds: string[],
): Promise<PartyPrices> {
  // The party may have been given its list, or a product its price, a moment ago.
  await ctx.freshen('customers', 'products');
  const [party, items] = await Promise.all([
    PartyCopies.findOne(ctx, partyId),
    ItemCopies.read(ctx, productIds),
  ]);
  if (!party) throw notFound('Cari');

  const list = party.priceListId ? await ctx.db(PriceLists).findById(party.priceListId) : null;
  const prices = list
    ? await ctx.db(Prices).find({ _id: { $in: productIds.map((id) => priceIdOf(list._id, id)) } })
    : [];
  const listed = new Map(prices.map(({ productId, price }) => [productId, unitPrice.format(price)]));

  return {
    priceList: list && { id: list._id, name: list.name },
    items: productIds.flatMap((productId): PartyPrice[] => {
      const [item, price] = [items.get(productId), listed.get(productId)];
      if (!item) return [];
      return [{ productId, unitPrice: price ?? item.salePrice, source: price ? 'list' : 'catalogue' }];
    }),
  };
}
