import * as z from 'zod';
import { ById } from '../kit/fields';
import { defineApi } from '../kit/routes';

/** How another service checks a sales record before pointing at it. Null means the company has no such record. */
export const salesReferencesApi = defineApi('sales', {
  findPriceList: {
    method: 'GET',
    path: '/references/price-lists/:id',
    summary: "A price list's name",
    access: 'internal',
    params: ById,
    reply: z.object({ name: z.string().nullable() }),
  },
  findQuote: {
    method: 'GET',
    path: '/references/quotes/:id',
    summary: "A sales quote's party",
    access: 'internal',
    params: ById,
    reply: z.object({ partyId: z.string().nullable() }),
  },
});
