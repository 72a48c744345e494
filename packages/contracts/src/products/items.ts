import { CURRENT_VAT_RATES, UNIT_CODES } from '@ta/domain';
import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import {
  ById,
  Decimal,
  optional,
  QuantityInput,
  text,
  Timestamp,
  UnitPriceInput,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { StockClass } from './stock-class';

export const ItemKind = z.enum(['goods', 'service']);
export type ItemKind = z.infer<typeof ItemKind>;

export const ITEM_KIND_NAMES: Record<ItemKind, string> = { goods: 'Stoklu ürün', service: 'Hizmet' };

/** Goods that are in stock, have run out, or are below their minimum. */
export const StockFilter = z.enum(['in', 'out', 'low']);
export type StockFilter = z.infer<typeof StockFilter>;

export const Unit = z.enum(UNIT_CODES);

export const MAX_OTHER_UNITS = 5;
export const MAX_OTHER_BARCODES = 10;

/** Another unit that an item is traded in. `factor` is how many of the item's own unit it holds: 1 koli = 12 adet. */
export const OtherUnit = z.object({ unit: Unit, factor: Decimal });
export type OtherUnit = z.infer<typeof OtherUnit>;

export const ItemInput = z.strictObject({
  code: text(50, 'Stok kodu gereklidir'),
  name: text(200, 'Ürün adı gereklidir'),
  kind: ItemKind.optional(),
  stockClass: StockClass.optional(),
  unit: Unit.optional(),
  otherUnits: z
    .array(z.strictObject({ unit: Unit, factor: QuantityInput }))
    .max(MAX_OTHER_UNITS, `En fazla ${MAX_OTHER_UNITS} ek birim tanımlanabilir`)
    .optional(),
  vatRate: z.enum(CURRENT_VAT_RATES).optional(),
  barcode: optional(text(50)),
  otherBarcodes: z
    .array(text(50, 'Barkod boş olamaz'))
    .max(MAX_OTHER_BARCODES, `En fazla ${MAX_OTHER_BARCODES} ek barkod tanımlanabilir`)
    .optional(),
  category: optional(text(60)),
  minimumStock: optional(QuantityInput),
  salePrice: optional(UnitPriceInput),
  purchasePrice: optional(UnitPriceInput),
});
export type ItemInput = z.infer<typeof ItemInput>;

export const ItemChanges = ItemInput.partial().extend({ version: VersionInput });
export type ItemChanges = z.infer<typeof ItemChanges>;

/** What the catalogue says about a product or service. Prices exclude KDV. */
export const CatalogueItem = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string(),
  kind: ItemKind,
  /** Fixed from the first stock move. Missing from older events, where it means merchandise. */
  stockClass: StockClass.optional(),
  /** Stock and prices are kept in this unit. */
  unit: Unit,
  /** Missing from older events, where it means none. */
  otherUnits: z.array(OtherUnit).optional(),
  vatRate: Decimal,
  barcode: z.string().nullable(),
  otherBarcodes: z.array(z.string()),
  category: z.string().nullable(),
  /** Stock over all warehouses below this is low. */
  minimumStock: Decimal.nullable(),
  archived: z.boolean(),
  salePrice: Decimal.nullable(),
  purchasePrice: Decimal.nullable(),
  version: z.int(),
  createdAt: Timestamp,
});
export type CatalogueItem = z.infer<typeof CatalogueItem>;

export const Item = CatalogueItem.extend({
  stockClass: StockClass,
  otherUnits: z.array(OtherUnit),
  stock: z.object({ quantity: Decimal, value: Decimal, averageCost: Decimal }),
  /** The warehouses that hold some. */
  levels: z.array(z.object({ warehouseId: z.string(), quantity: Decimal })),
  /** The date of its latest stock move. Once it has one, its unit is fixed. */
  lastMoveDate: z.string().nullable(),
  images: z.array(z.object({ id: z.string(), url: z.string() })),
}).meta({ id: 'Item' });
export type Item = z.infer<typeof Item>;

export const hasBarcode = (item: CatalogueItem, scanned: string): boolean =>
  item.barcode === scanned || item.otherBarcodes.includes(scanned);

// Whoever writes invoices must be able to pick the product.
const MAY_LOOK_UP = anyOf('products:view', 'sales:create');

export const itemsApi = defineApi('products', {
  listItems: {
    method: 'GET',
    path: '/items',
    summary: 'Lists products and services; `q` searches name, code and barcode',
    access: MAY_LOOK_UP,
    query: listQuery(['name', 'code', 'quantity', 'value'], 'name').extend({
      kind: ItemKind.optional(),
      stock: StockFilter.optional(),
      category: text(60).optional(),
      /** Lists the archive instead. */
      archived: QueryFlag.optional(),
      /** An exact match of any of its barcodes, for a scanner. */
      barcode: text(50).optional(),
    }),
    reply: pageOf(Item).extend({ totals: z.object({ value: Decimal }) }),
  },
  getItem: {
    method: 'GET',
    path: '/items/:id',
    summary: 'One product or service, with its stock',
    access: MAY_LOOK_UP,
    params: ById,
    reply: Item,
  },
  createItem: {
    method: 'POST',
    path: '/items',
    summary: 'Adds a product or service',
    access: allOf('products:view', 'products:create'),
    body: ItemInput,
    reply: Item,
    status: 201,
  },
  updateItem: {
    method: 'PATCH',
    path: '/items/:id',
    summary:
      'Changes the given fields; `kind` never changes, nor `unit` or `stockClass` once stock has moved',
    access: allOf('products:view', 'products:edit'),
    params: ById,
    body: ItemChanges,
    reply: Item,
  },
});

export const ItemSaved = defineEvent('products', 'item.saved', CatalogueItem);
