import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import { ById, Decimal, optional, text, Timestamp, VersionInput } from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { Unit } from './items';

export const MAX_WAREHOUSES = 100;

export const MAY_SEE_STOCK = allOf('products:view');
export const MAY_MOVE_STOCK = allOf('products:view', 'products:edit');

export const WarehouseInput = z.strictObject({
  name: text(100, 'Depo adı gereklidir'),
  address: optional(text(300)),
  note: optional(text(500)),
});
export type WarehouseInput = z.infer<typeof WarehouseInput>;

export const WarehouseChanges = WarehouseInput.partial().extend({ version: VersionInput });
export type WarehouseChanges = z.infer<typeof WarehouseChanges>;

export const Warehouse = z
  .object({
    id: z.string(),
    name: z.string(),
    address: z.string().nullable(),
    note: z.string().nullable(),
    /** Goods move here when a document names no warehouse. A company has exactly one, never archived. */
    isDefault: z.boolean(),
    isArchived: z.boolean(),
    version: z.int(),
    createdAt: Timestamp,
  })
  .meta({ id: 'Warehouse' });
export type Warehouse = z.infer<typeof Warehouse>;

/** Cost is kept per product, so `value` is the warehouse's quantities at the company's average costs. */
export const StockedWarehouse = Warehouse.extend({ productCount: z.int(), value: Decimal }).meta({
  id: 'StockedWarehouse',
});
export type StockedWarehouse = z.infer<typeof StockedWarehouse>;

/** `held` is set aside for documents that are being issued; `available` is the rest. */
const Level = z.object({ quantity: Decimal, held: Decimal, available: Decimal, value: Decimal });

export const ItemLevel = Level.extend({ warehouseId: z.string(), warehouseName: z.string() });
export type ItemLevel = z.infer<typeof ItemLevel>;

/** How stock papers and lists name a product. */
export const ProductLabel = z.object({
  productId: z.string(),
  code: z.string(),
  name: z.string(),
  unit: Unit,
});
export type ProductLabel = z.infer<typeof ProductLabel>;

export const WarehouseLevel = Level.extend(ProductLabel.shape);
export type WarehouseLevel = z.infer<typeof WarehouseLevel>;

// Whoever writes invoices must be able to pick the warehouse.
const MAY_LOOK_UP = anyOf('products:view', 'sales:create');

export const warehousesApi = defineApi('products', {
  listWarehouses: {
    method: 'GET',
    path: '/warehouses',
    summary: 'Lists warehouses in use, or with `archived=true` the archived ones; `q` searches the name',
    access: MAY_LOOK_UP,
    query: listQuery(['name'], 'name').extend({ archived: QueryFlag.optional() }),
    reply: pageOf(Warehouse),
  },
  listWarehouseTotals: {
    method: 'GET',
    path: '/stock/warehouses',
    summary: 'The same list, with how many products each warehouse holds and what they are worth',
    access: MAY_SEE_STOCK,
    query: listQuery(['name'], 'name').extend({ archived: QueryFlag.optional() }),
    reply: pageOf(StockedWarehouse),
  },
  getWarehouse: {
    method: 'GET',
    path: '/warehouses/:id',
    summary: 'One warehouse, with how many products it holds and what they are worth',
    access: MAY_SEE_STOCK,
    params: ById,
    reply: StockedWarehouse,
  },
  createWarehouse: {
    method: 'POST',
    path: '/warehouses',
    summary: 'Adds a warehouse',
    access: allOf('products:view', 'products:create'),
    body: WarehouseInput,
    reply: Warehouse,
    status: 201,
  },
  updateWarehouse: {
    method: 'PATCH',
    path: '/warehouses/:id',
    summary: 'Changes the given fields',
    access: MAY_MOVE_STOCK,
    params: ById,
    body: WarehouseChanges,
    reply: Warehouse,
  },
  makeDefaultWarehouse: {
    method: 'POST',
    path: '/warehouses/:id/default',
    summary: 'Makes it the warehouse of documents that name none',
    access: MAY_MOVE_STOCK,
    params: ById,
    reply: Warehouse,
  },
  archiveWarehouse: {
    method: 'POST',
    path: '/warehouses/:id/archive',
    summary: 'Archives an empty warehouse that is not the default and has no open count',
    access: MAY_MOVE_STOCK,
    params: ById,
    reply: Warehouse,
  },
  restoreWarehouse: {
    method: 'POST',
    path: '/warehouses/:id/restore',
    summary: 'Takes a warehouse back into use',
    access: MAY_MOVE_STOCK,
    params: ById,
    reply: Warehouse,
  },
  listWarehouseStock: {
    method: 'GET',
    path: '/warehouses/:id/stock',
    summary: 'The products that a warehouse holds; `q` searches name, code and barcode',
    access: MAY_SEE_STOCK,
    params: ById,
    query: listQuery(['name', 'code'], 'name'),
    reply: pageOf(WarehouseLevel),
  },
  listItemLevels: {
    method: 'GET',
    path: '/items/:id/levels',
    summary: "A product's stock in each warehouse in use, the default first, and how much of it is held",
    access: MAY_LOOK_UP,
    params: ById,
    reply: z.object({ items: z.array(ItemLevel) }),
  },
  findWarehouse: {
    method: 'GET',
    path: '/warehouse',
    summary: 'The warehouse with this id or, with none, the default. Null if there is no such warehouse',
    access: 'internal',
    query: ById.partial(),
    reply: z.object({ warehouse: Warehouse.nullable() }),
  },
});

/** Announced for the first warehouse too, and for both when the default moves from one to another. */
export const WarehouseSaved = defineEvent('products', 'warehouse.saved', Warehouse);
