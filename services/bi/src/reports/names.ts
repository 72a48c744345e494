import { NO_GROUP, type SalesFilter, type SalesReport } from '@ta/contracts';
import type { Reader } from '@ta/service-kit';
import { Parties, Products, Sellers } from '../projection/projection.model';

/** For a record whose own event has not arrived yet, or that is not this company's. */
export const UNKNOWN = 'Bilinmeyen kayıt';

export const nameOfCategory = (category: string): string =>
  category === NO_GROUP ? 'Kategorisiz' : category;

/** The name that each seller last worked under. */
export async function readSellerNames(reader: Reader): Promise<Map<string, string>> {
  const sellers = await reader
    .db(Sellers)
    .aggregate<{ _id: string; name: string }>([
      { $sort: { sellerId: -1, _id: -1 } },
      { $group: { _id: '$sellerId', name: { $first: '$name' } } },
    ]);
  return new Map(sellers.map(({ _id, name }) => [_id, _id === NO_GROUP ? 'Otomatik kesilenler' : name]));
}

export async function describeFilter(
  reader: Reader,
  filter: SalesFilter,
): Promise<SalesReport['narrowedTo']> {
  const { partyId, productId, category, sellerId } = filter;
  const names = {
    partyId: partyId && (await reader.db(Parties).findById(partyId))?.name,
    category: category && nameOfCategory(category),
    productId: productId && (await reader.db(Products).findById(productId))?.name,
    sellerId: sellerId && (await readSellerNames(reader)).get(sellerId),
  };
  return (Object.keys(names) as (keyof typeof names)[]).flatMap((name) =>
    filter[name] ? { filter: name, name: names[name] ?? UNKNOWN } : [],
  );
}
