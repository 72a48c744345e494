import * as z from 'zod';
import {
  ById,
  DateInput,
  Decimal,
  Id,
  optional,
  QuantityInput,
  text,
  Timestamp,
  UnitPriceInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_MOVE_STOCK, MAY_SEE_STOCK, ProductLabel } from './warehouses';

export const MAX_STOCK_DOCUMENT_LINES = 500;

export const StockDocumentType = z.enum(['transfer', 'opening', 'waste', 'manual-in', 'manual-out']);
export type StockDocumentType = z.infer<typeof StockDocumentType>;

export const STOCK_DOCUMENT_NAMES: Record<StockDocumentType, string> = {
  transfer: 'Depo transferi',
  opening: 'Açılış stoğu',
  waste: 'Fire ve zayi',
  'manual-in': 'Stok girişi',
  'manual-out': 'Stok çıkışı',
};

export const StockDocumentInput = z.strictObject({
  type: StockDocumentType,
  /** Today unless given. */
  date: DateInput.optional(),
  /** The default warehouse unless given. On a transfer, where the goods leave from. */
  warehouseId: optional(Id),
  /** Required on a transfer, and refused on the others. */
  toWarehouseId: optional(Id),
  /** Required for waste and for manual in and out. */
  reason: optional(text(300)),
  lines: z
    .array(
      z.strictObject({
        productId: z.string({ error: 'Ürün seçiniz' }).min(1, 'Ürün seçiniz').max(100),
        /** In the product's own unit. */
        quantity: QuantityInput,
        /** Only where goods come in: required for opening stock, and the average cost if a manual entry has none. */
        unitCost: optional(UnitPriceInput),
      }),
    )
    .min(1, 'En az bir ürün ekleyin')
    .max(MAX_STOCK_DOCUMENT_LINES, `Bir fişte en fazla ${MAX_STOCK_DOCUMENT_LINES} satır olabilir`),
});
export type StockDocumentInput = z.infer<typeof StockDocumentInput>;

export const StockDocumentHeading = z.object({
  id: z.string(),
  type: StockDocumentType,
  /** `TRF-2026-00001`: by type and year, without gaps. */
  number: z.string(),
  date: z.string(),
  status: z.enum(['posted', 'reversed']),
  warehouseId: z.string(),
  warehouseName: z.string(),
  toWarehouseId: z.string().nullable(),
  toWarehouseName: z.string().nullable(),
  reason: z.string().nullable(),
  lineCount: z.int(),
  /** What its goods moved at, as costs stand now. Never negative. */
  value: Decimal,
  reversal: z.object({ date: z.string(), reason: z.string() }).nullable(),
  createdBy: z.string().nullable(),
  createdAt: Timestamp,
});
export type StockDocumentHeading = z.infer<typeof StockDocumentHeading>;

export const StockDocument = StockDocumentHeading.extend({
  lines: z.array(ProductLabel.extend({ quantity: Decimal, unitCost: Decimal, value: Decimal })),
}).meta({ id: 'StockDocument' });
export type StockDocument = z.infer<typeof StockDocument>;

export const ReversalInput = z.strictObject({
  reason: text(300, 'İptal nedeni gereklidir'),
  /** The document's own date unless given, or today if that is in a locked month. */
  date: DateInput.optional(),
});
export type ReversalInput = z.infer<typeof ReversalInput>;

export const stockDocumentsApi = defineApi('products', {
  listStockDocuments: {
    method: 'GET',
    path: '/stock-documents',
    summary: 'Lists transfers, opening stock, waste and manual entries; `q` searches number and reason',
    access: MAY_SEE_STOCK,
    query: listQuery(['date'], '-date').extend({
      type: StockDocumentType.optional(),
      /** Either end of a transfer. */
      warehouseId: Id.optional(),
      from: DateInput.optional(),
      to: DateInput.optional(),
    }),
    reply: pageOf(StockDocumentHeading),
  },
  getStockDocument: {
    method: 'GET',
    path: '/stock-documents/:id',
    summary: 'One stock document, with what each line moved at',
    access: MAY_SEE_STOCK,
    params: ById,
    reply: StockDocument,
  },
  postStockDocument: {
    method: 'POST',
    path: '/stock-documents',
    summary: 'Moves the goods and posts their value, or refuses with `stock/insufficient` or `period/locked`',
    access: MAY_MOVE_STOCK,
    body: StockDocumentInput,
    reply: StockDocument,
    status: 201,
  },
  reverseStockDocument: {
    method: 'POST',
    path: '/stock-documents/:id/reverse',
    summary: 'Takes back its moves and their postings; both stay on record',
    access: MAY_MOVE_STOCK,
    params: ById,
    body: ReversalInput,
    reply: StockDocument,
  },
});
