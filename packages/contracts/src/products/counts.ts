import * as z from 'zod';
import {
  ById,
  CountInput,
  DateInput,
  Decimal,
  Id,
  optional,
  QuantityInput,
  text,
  Timestamp,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_MOVE_STOCK, MAY_SEE_STOCK, ProductLabel } from './warehouses';

export const MAX_COUNT_LINES = 2000;

export const CountStatus = z.enum(['open', 'posted', 'cancelled']);
export type CountStatus = z.infer<typeof CountStatus>;

export const COUNT_STATUS_NAMES: Record<CountStatus, string> = {
  open: 'Sayılıyor',
  posted: 'Stoğa işlendi',
  cancelled: 'İptal edildi',
};

export const NewCountInput = z.strictObject({
  /** The default warehouse unless given. */
  warehouseId: optional(Id),
  /** For a count made on paper on an earlier day: the books are taken as they stood at the end of it. */
  asOf: optional(DateInput),
  /** Lists every product that the warehouse holds, unless false. Others join the sheet as they are counted. */
  prefill: z.boolean().optional(),
  note: optional(text(300)),
});
export type NewCountInput = z.infer<typeof NewCountInput>;

export const StockCount = z
  .object({
    id: z.string(),
    number: z.string(),
    status: CountStatus,
    warehouseId: z.string(),
    warehouseName: z.string(),
    asOf: z.string().nullable(),
    /** The day it was opened, and once posted the date of its moves. */
    date: z.string(),
    note: z.string().nullable(),
    lineCount: z.int(),
    countedCount: z.int(),
    createdBy: z.string().nullable(),
    createdAt: Timestamp,
  })
  .meta({ id: 'StockCount' });
export type StockCount = z.infer<typeof StockCount>;

/** Both values are positive: estimates at the average cost until the count is posted. */
export const CountSheet = StockCount.extend({ differingCount: z.int(), surplus: Decimal, shortage: Decimal });
export type CountSheet = z.infer<typeof CountSheet>;

export const CountLine = ProductLabel.extend({
  /** The warehouse's book stock when the line was counted or, until then, now. */
  book: Decimal,
  counted: Decimal.nullable(),
  countedAt: Timestamp.nullable(),
  /** Counted less book, and what that is worth; negative for a shortage. */
  difference: Decimal.nullable(),
  value: Decimal.nullable(),
}).meta({ id: 'CountLine' });
export type CountLine = z.infer<typeof CountLine>;

export const countsApi = defineApi('products', {
  listCounts: {
    method: 'GET',
    path: '/counts',
    summary: 'Lists stock counts, newest first; `q` searches number and note',
    access: MAY_SEE_STOCK,
    query: listQuery(['createdAt'], '-createdAt').extend({
      status: CountStatus.optional(),
      warehouseId: Id.optional(),
    }),
    reply: pageOf(StockCount),
  },
  getCount: {
    method: 'GET',
    path: '/counts/:id',
    summary: 'One count, with its progress and the value of its differences',
    access: MAY_SEE_STOCK,
    params: ById,
    reply: CountSheet,
  },
  openCount: {
    method: 'POST',
    path: '/counts',
    summary: 'Opens a count sheet. A warehouse has one open at a time, and trade goes on meanwhile',
    access: MAY_MOVE_STOCK,
    body: NewCountInput,
    reply: CountSheet,
    status: 201,
  },
  listCountLines: {
    method: 'GET',
    path: '/counts/:id/lines',
    summary: "A sheet's lines; `q` searches name, code and barcode",
    access: MAY_SEE_STOCK,
    params: ById,
    query: listQuery(['name', 'code'], 'name').extend({
      show: z.enum(['counted', 'uncounted', 'differing']).optional(),
    }),
    reply: pageOf(CountLine),
  },
  setCountLine: {
    method: 'PUT',
    path: '/counts/:id/lines/:productId',
    summary: 'Records what is on the shelf now, adding the product if need be. Null makes it uncounted again',
    access: MAY_MOVE_STOCK,
    params: ById.extend({ productId: Id }),
    body: z.strictObject({ counted: CountInput.nullable() }),
    reply: CountLine,
  },
  scanIntoCount: {
    method: 'POST',
    path: '/counts/:id/scans',
    summary: 'Adds one, or `quantity`, to the count of the product with this barcode or code',
    access: MAY_MOVE_STOCK,
    params: ById,
    body: z.strictObject({ barcode: text(50, 'Barkod gereklidir'), quantity: QuantityInput.optional() }),
    reply: CountLine,
  },
  postCount: {
    method: 'POST',
    path: '/counts/:id/post',
    summary:
      'Posts the differences to stock and the ledger. Uncounted lines are left alone, unless `zeroUncounted`',
    access: MAY_MOVE_STOCK,
    params: ById,
    body: z.strictObject({ zeroUncounted: z.boolean().optional() }),
    reply: CountSheet,
  },
  cancelCount: {
    method: 'POST',
    path: '/counts/:id/cancel',
    summary: 'Gives up an open count; stock does not change',
    access: MAY_MOVE_STOCK,
    params: ById,
    reply: CountSheet,
  },
});
