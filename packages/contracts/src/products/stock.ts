import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { DateInput, Decimal, Done, Id, QuantityInput } from '../kit/fields';
import { defineApi } from '../kit/routes';

/** The document behind a stock move or a journal entry. */
export const SourceDocument = z.object({
  type: z.enum(['sale-invoice', 'purchase-invoice', 'payment']),
  id: z.string(),
  number: z.string(),
});
export type SourceDocument = z.infer<typeof SourceDocument>;

export const stockApi = defineApi('products', {
  holdGoods: {
    method: 'PUT',
    path: '/holds/:attemptId',
    summary: 'Sets goods aside for a document about to be issued, or refuses with `stock/insufficient`',
    access: 'internal',
    params: z.object({ attemptId: Id }),
    body: z.object({
      date: DateInput,
      /** All of the document's lines, in order, so that a refusal can point at one. Services are passed over. */
      lines: z.array(z.object({ productId: Id, quantity: QuantityInput })),
    }),
    reply: Done,
  },
  getStockFigures: {
    method: 'GET',
    path: '/figures',
    summary: 'An independent recount of stock, for reconciliation',
    access: 'internal',
    query: z.object({ date: DateInput }),
    reply: z.object({
      /** The position of the products feed that these figures reflect. */
      head: z.int(),
      /** The value of all moves up to the date. */
      value: Decimal,
      /** Names of products whose stock differs from the sum of their moves. */
      mismatched: z.array(z.string()),
      /** Names of products whose stock is negative after any move. */
      negative: z.array(z.string()),
    }),
  },
});

/** What the goods on a sale cost. A backdated move announces the differences as a `correction`. */
export const StockCosted = defineEvent(
  'products',
  'stock.costed',
  z.object({
    date: z.string(),
    source: SourceDocument,
    correction: z.boolean(),
    lines: z.array(z.object({ productId: z.string(), cost: Decimal })),
  }),
);
