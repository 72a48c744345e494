import * as z from 'zod';
import { allOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import { ById, DateInput, Decimal, Done, Id, MonthInput, QuantityInput } from '../kit/fields';
import { IdsQuery, listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { ProductLabel } from './warehouses';

/** The document behind a stock move or a journal entry. */
export const SourceDocument = z.object({
  type: z.enum([
    'sale-delivery',
    'sale-invoice',
    'sale-return',
    'purchase-delivery',
    'purchase-invoice',
    'purchase-return',
    'fixed-asset',
    'month-end',
    'year-end',
    'manual-entry',
    'moving-in',
    'transfer',
    'opening',
    'waste',
    'manual-in',
    'manual-out',
    'count',
    'work-order',
    'payment',
    'money-account',
    'money-transfer',
    'expense',
    'revaluation',
    'payroll',
    'staff-advance',
  ]),
  id: z.string(),
  number: z.string(),
  /** Set on the moves and entries that reverse the document, which keeps its id and number. */
  cancellation: z.boolean().optional(),
});
export type SourceDocument = z.infer<typeof SourceDocument>;

/** What a company brought with it: stock, money, and all else. */
export const OPENING_SOURCES: SourceDocument['type'][] = ['opening', 'money-account', 'moving-in'];

export const DocumentValuesQuery = z.object({ date: DateInput, after: Id.optional() });
export type DocumentValuesQuery = z.infer<typeof DocumentValuesQuery>;

/** A page of the documents behind a total, by which reconciliation finds those at fault. */
export const DocumentValues = z.object({
  items: z.array(z.object({ source: SourceDocument, value: Decimal })),
  next: z.string().nullable(),
});
export type DocumentValues = z.infer<typeof DocumentValues>;

/**
 * One line of a product's stock ledger. Quantity and value are negative when goods go out. A quantity of
 * zero is a price difference or freight: value added to goods that were received earlier.
 */
export const StockMove = z
  .object({
    id: z.string(),
    date: z.string(),
    source: SourceDocument,
    partyName: z.string().nullable(),
    warehouseId: z.string(),
    warehouseName: z.string(),
    isFreight: z.boolean(),
    quantity: Decimal,
    value: Decimal,
    unitCost: Decimal,
    /** The product's stock over all warehouses once this move is made. */
    after: z.object({ quantity: Decimal, value: Decimal }),
  })
  .meta({ id: 'StockMove' });
export type StockMove = z.infer<typeof StockMove>;

export const ProductMove = StockMove.extend(ProductLabel.shape).meta({ id: 'ProductMove' });
export type ProductMove = z.infer<typeof ProductMove>;

const MovesQuery = listQuery(['date'], '-date').omit({ q: true }).extend({
  warehouseId: Id.optional(),
  type: SourceDocument.shape.type.optional(),
  from: DateInput.optional(),
  to: DateInput.optional(),
});

export const stockApi = defineApi('products', {
  listMoves: {
    method: 'GET',
    path: '/items/:id/moves',
    summary: "A product's stock moves, by date and then order of entry, with running quantity and value",
    access: allOf('products:view'),
    params: ById,
    query: MovesQuery,
    reply: pageOf(StockMove),
  },
  listAllMoves: {
    method: 'GET',
    path: '/moves',
    summary: 'The stock ledger of all products, by date and then order of entry',
    access: allOf('products:view'),
    query: MovesQuery.extend({ productId: Id.optional(), sourceId: Id.optional() }),
    reply: pageOf(ProductMove),
  },
  listRecosts: {
    method: 'GET',
    path: '/stock/recosts',
    summary: 'Up to 50 products whose costs are still being worked out again, each with the day reached',
    access: allOf('products:view'),
    reply: z.object({ items: z.array(ProductLabel.extend({ reached: z.string() })), total: z.int() }),
  },
  listKnownCosts: {
    method: 'GET',
    path: '/known-costs',
    summary: 'What a unit of each product cost on a day, if it had been in stock by then',
    access: 'internal',
    query: IdsQuery.extend({ date: DateInput }),
    reply: z.object({ items: z.array(z.object({ productId: z.string(), unitCost: Decimal.nullable() })) }),
  },
  getStockSummary: {
    method: 'GET',
    path: '/stock/summary',
    summary: 'The value of all stock, and how many products are in stock or have run out',
    access: allOf('products:view'),
    reply: z.object({ value: Decimal, inStock: z.int(), outOfStock: z.int() }),
  },
  holdGoods: {
    method: 'PUT',
    path: '/holds/:attemptId',
    summary: 'Sets goods aside for a document about to be issued, or refuses with `stock/insufficient`',
    access: 'internal',
    params: z.object({ attemptId: Id }),
    body: z.object({
      date: DateInput,
      /** The default unless given. The goods then leave from here, whatever the default has become. */
      warehouseId: Id.nullish(),
      /** The goods to hold, in their own units. A refusal points at one by its position. Services are passed over. */
      lines: z.array(z.object({ productId: Id, quantity: QuantityInput })),
    }),
    reply: Done,
  },
  lockStockMonths: {
    method: 'PUT',
    path: '/month-lock',
    summary:
      'Applies the sales events up to `salesHead`, then changes no cost in or before a month. Safe to repeat',
    access: 'internal',
    body: z.object({ through: MonthInput.nullable(), salesHead: z.int() }),
    /** No products event after `head` is dated in a locked month. */
    reply: z.object({ head: z.int() }),
  },
  listDocumentValues: {
    method: 'GET',
    path: '/document-values',
    summary: 'What each document has added to the value of stock up to a date, a page at a time',
    access: 'internal',
    query: DocumentValuesQuery,
    reply: DocumentValues,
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
      /** Names of products whose stock or running figures differ from the sum of their moves. */
      mismatched: z.array(z.string()),
      /** Names of products whose stock is negative after any move. */
      negative: z.array(z.string()),
    }),
  },
});

/**
 * What a document's moves add to the cost of sales: the cost of goods sold, negative when they come back, or on
 * the purchase side what the document's value and the moves' differ by. A replay announces changes as a `correction`.
 */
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

/** Received goods bore freight or were invoiced at another price, or that invoice was cancelled, so their value changed by `amount`. */
export const StockRevalued = defineEvent(
  'products',
  'stock.revalued',
  z.object({
    /** The receipt's date, or the invoice's if the receipt is in a locked month. */
    date: z.string(),
    source: SourceDocument,
    amount: Decimal,
    /** `amount` by product; a product may come more than once. */
    lines: z.array(z.object({ productId: z.string(), amount: Decimal })),
    isFreight: z.boolean(),
    /** The position and date of the sales event behind it. */
    origin: z.object({ seq: z.int(), date: z.string() }),
  }),
);

export const AdjustmentReason = z.enum([
  'opening',
  'waste',
  'manual-in',
  'manual-out',
  'surplus',
  'shortage',
  'consumed',
  'produced',
]);
export type AdjustmentReason = z.infer<typeof AdjustmentReason>;

/** Stock changed in value other than by trade. A replay announces changes to these amounts as a `correction`. */
export const StockAdjusted = defineEvent(
  'products',
  'stock.adjusted',
  z.object({
    date: z.string(),
    source: SourceDocument,
    correction: z.boolean(),
    /** `amount` is what the product's stock account gains; negative when it loses. */
    lines: z.array(
      z.object({
        productId: z.string(),
        reason: AdjustmentReason,
        amount: Decimal,
        /** What stock gains in the product's own unit. A correction moves no goods, and has none. */
        quantity: Decimal.optional(),
      }),
    ),
    /** On production: what was added to the components' cost. Negative when that is taken back. */
    labour: Decimal.optional(),
    overhead: Decimal.optional(),
  }),
);
