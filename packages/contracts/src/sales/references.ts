import * as z from 'zod';
import { ById } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Direction } from './document-kinds';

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
  findDocument: {
    method: 'GET',
    path: '/references/documents/:id',
    summary: "A document's kind and number, as one name",
    access: 'internal',
    params: ById,
    reply: z.object({
      document: z.object({ id: z.string(), name: z.string(), direction: Direction }).nullable(),
    }),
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
