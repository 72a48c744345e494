import * as z from 'zod';
import { allOf, anyOf } from '../../kit/access';
import { ById, Decimal, Done, Id, optional, PercentInput, text, UnitPriceInput } from '../../kit/fields';
import { listQuery, pageOf } from '../../kit/lists';
import { defineApi } from '../../kit/routes';
import { Unit } from '../../products/items';

export const MAX_PRICE_LISTS = 200;
export const MAX_LIST_PRICES = 20_000;
export const MAX_PRICES_PER_REQUEST = 1000;
export const RISE_PREVIEW_ROWS = 200;

export const PriceListContent = z.strictObject({
  name: text(100, 'Liste adı gereklidir'),
  note: optional(text(500)),
});
export type PriceListContent = z.infer<typeof PriceListContent>;

export const PriceListInput = PriceListContent.extend({
  /** Starts it with the prices of `catalogue`, or of the list with this id. */
  copyFrom: optional(Id),
});
export type PriceListInput = z.infer<typeof PriceListInput>;

export const PriceList = z
  .object({
    id: z.string(),
    name: z.string(),
    note: z.string().nullable(),
    priceCount: z.int(),
    /** The latest bulk change; `percent` is negative for a cut. */
    lastRise: z.object({ date: z.string(), percent: Decimal }).nullable(),
    /** Rises with every change of its prices. */
    version: z.int(),
  })
  .meta({ id: 'PriceList' });
export type PriceList = z.infer<typeof PriceList>;

/** In lira, without KDV, for the product's own unit. */
export const ListPrice = z.object({
  productId: z.string(),
  code: z.string(),
  name: z.string(),
  unit: Unit,
  unitPrice: Decimal,
  cataloguePrice: Decimal.nullable(),
});
export type ListPrice = z.infer<typeof ListPrice>;

export const PriceChange = z.strictObject({
  productId: text(100, 'Ürün ya da hizmet seçin'),
  /** Null takes the product off the list. */
  unitPrice: UnitPriceInput.nullable(),
});
export type PriceChange = z.infer<typeof PriceChange>;

/** In lira. The finest is a unit price's own precision. */
export const ROUNDING_STEPS = ['0.000001', '0.01', '0.05', '0.10', '0.50', '1', '5', '10'] as const;

export const RiseTerms = z.strictObject({
  percent: PercentInput.refine((value) => /[1-9]/.test(value), 'Oran sıfırdan büyük olmalıdır'),
  direction: z.enum(['rise', 'cut']).default('rise'),
  step: z.enum(ROUNDING_STEPS).default('0.01'),
  rounding: z.enum(['nearest', 'up', 'down']).default('nearest'),
  /** Only the products that this search finds. */
  q: text(200).optional(),
});
export type RiseTerms = z.infer<typeof RiseTerms>;

export const RisePreview = z.object({
  /** Send it with the rise. */
  version: z.int(),
  matched: z.int(),
  changed: z.int(),
  /** The first of the matched products, by name. */
  items: z.array(z.object({ productId: z.string(), name: z.string(), before: Decimal, after: Decimal })),
});
export type RisePreview = z.infer<typeof RisePreview>;

const MAY_SEE = allOf('sales:view');
const change = { access: allOf('sales:view', 'sales:edit'), params: ById, reply: PriceList } as const;

export const priceListsApi = defineApi('sales', {
  listPriceLists: {
    method: 'GET',
    path: '/price-lists',
    summary: 'Lists price lists; `q` searches the name',
    // A party's form offers them.
    access: anyOf('sales:view', 'customers:view'),
    query: listQuery(['name'], 'name'),
    reply: pageOf(PriceList),
  },
  getPriceList: {
    method: 'GET',
    path: '/price-lists/:id',
    summary: 'One price list',
    access: MAY_SEE,
    params: ById,
    reply: PriceList,
  },
  createPriceList: {
    method: 'POST',
    path: '/price-lists',
    summary: 'Adds a price list, empty or as a copy',
    access: allOf('sales:view', 'sales:create'),
    body: PriceListInput,
    reply: PriceList,
    status: 201,
  },
  renamePriceList: {
    ...change,
    method: 'PUT',
    path: '/price-lists/:id',
    summary: 'Sets its name and note',
    body: PriceListContent,
  },
  deletePriceList: {
    ...change,
    method: 'DELETE',
    path: '/price-lists/:id',
    summary: 'Deletes a list that no party has',
    reply: Done,
  },
  listPrices: {
    method: 'GET',
    path: '/price-lists/:id/prices',
    summary: "A list's prices; `q` searches product name and code",
    access: MAY_SEE,
    params: ById,
    query: listQuery(['name', 'price'], 'name'),
    reply: pageOf(ListPrice),
  },
  setPrices: {
    ...change,
    method: 'PATCH',
    path: '/price-lists/:id/prices',
    summary: 'Sets or removes the prices of some products, all or none',
    body: z.strictObject({
      prices: z
        .array(PriceChange)
        .min(1)
        .max(MAX_PRICES_PER_REQUEST, 'Bir istekte en fazla 1.000 fiyat değiştirilebilir'),
    }),
  },
  previewRise: {
    method: 'GET',
    path: '/price-lists/:id/rise',
    summary: 'What a bulk rise or cut would do. Stores nothing',
    access: MAY_SEE,
    params: ById,
    query: RiseTerms,
    reply: RisePreview,
  },
  applyRise: {
    ...change,
    method: 'POST',
    path: '/price-lists/:id/rise',
    summary: 'Applies a bulk rise or cut to the `version` that was previewed, so it can never apply twice',
    body: RiseTerms.extend({ version: z.int().min(1) }),
  },
});
