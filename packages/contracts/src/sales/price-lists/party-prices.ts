import * as z from 'zod';
import { anyOf } from '../../kit/access';
import { ById, Decimal } from '../../kit/fields';
import { IdsQuery } from '../../kit/lists';
import { defineApi } from '../../kit/routes';

/** What a party pays for one product, in lira and without KDV. */
export const PartyPrice = z.object({
  productId: z.string(),
  /** Null when neither the party's list nor the catalogue has a price. */
  unitPrice: Decimal.nullable(),
  source: z.enum(['list', 'catalogue']),
});
export type PartyPrice = z.infer<typeof PartyPrice>;

export const PartyPrices = z
  .object({
    priceList: z.object({ id: z.string(), name: z.string() }).nullable(),
    /** In the order asked; unknown products are left out. */
    items: z.array(PartyPrice),
  })
  .meta({ id: 'PartyPrices' });
export type PartyPrices = z.infer<typeof PartyPrices>;

export const partyPricesApi = defineApi('sales', {
  getPartyPrices: {
    method: 'GET',
    path: '/parties/:id/prices',
    summary: "A party's sale prices for the products in `ids`: its list's, or else the catalogue's",
    access: anyOf('sales:view', 'sales:create'),
    params: ById,
    query: IdsQuery,
    reply: PartyPrices,
  },
});
