import * as z from 'zod';
import {
  ById,
  DateInput,
  Decimal,
  Id,
  MoneyInput,
  optional,
  QuantityInput,
  CountInput,
  text,
  Timestamp,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAX_RECIPE_COMPONENTS } from './recipes';
import { ReversalInput } from './stock-documents';
import { MAY_MOVE_STOCK, MAY_SEE_STOCK, ProductLabel } from './warehouses';

export const MAX_WORK_ORDER_OUTPUTS = 50;

export const WorkOrderStatus = z.enum(['planned', 'started', 'part-done', 'done', 'cancelled']);
export type WorkOrderStatus = z.infer<typeof WorkOrderStatus>;

export const WORK_ORDER_STATUS_NAMES: Record<WorkOrderStatus, string> = {
  planned: 'Planlandı',
  started: 'Üretimde',
  'part-done': 'Kısmen üretildi',
  done: 'Tamamlandı',
  cancelled: 'İptal edildi',
};

export const OPEN_WORK_ORDER_STATUSES: readonly WorkOrderStatus[] = ['planned', 'started', 'part-done'];

export const WorkOrderInput = z.strictObject({
  productId: text(100, 'Üretilecek ürünü seçin'),
  quantity: QuantityInput,
  dueDate: optional(DateInput),
  /** Where the materials leave from and the product arrives. The default warehouse unless given. */
  warehouseId: optional(Id),
  note: optional(text(500)),
});
export type WorkOrderInput = z.infer<typeof WorkOrderInput>;

/** Whatever is left out is this quantity's share of the work order. */
export const OutputInput = z.strictObject({
  /** All that remains unless given. */
  quantity: QuantityInput.optional(),
  /** Today unless given. */
  date: DateInput.optional(),
  labour: optional(MoneyInput),
  overhead: optional(MoneyInput),
  /** What was really used of some of the order's materials. */
  used: z
    .array(z.strictObject({ productId: Id, quantity: CountInput }))
    .max(MAX_RECIPE_COMPONENTS)
    .optional(),
});
export type OutputInput = z.infer<typeof OutputInput>;

export const WorkOrderRow = ProductLabel.extend({
  id: z.string(),
  /** `URT-2026-00001`: by year, without gaps. */
  number: z.string(),
  status: WorkOrderStatus,
  /** The day it was opened. */
  date: z.string(),
  dueDate: z.string().nullable(),
  quantity: Decimal,
  produced: Decimal,
});
export type WorkOrderRow = z.infer<typeof WorkOrderRow>;

/** As costs stand now: a backdated purchase changes them. */
const Costs = z.object({
  materials: Decimal,
  labour: Decimal,
  overhead: Decimal,
  total: Decimal,
  unitCost: Decimal,
});

export const WorkOrderOutput = z.object({
  id: z.string(),
  date: z.string(),
  quantity: Decimal,
  costs: Costs,
  reversal: z.object({ date: z.string(), reason: z.string() }).nullable(),
});
export type WorkOrderOutput = z.infer<typeof WorkOrderOutput>;

export const WorkOrderMaterial = ProductLabel.extend({
  /** For the whole order, with scrap. */
  planned: Decimal,
  used: Decimal,
  cost: Decimal,
  /** In the order's warehouse. */
  inStock: Decimal,
  /** What that lacks for the rest of the order. */
  missing: Decimal,
});
export type WorkOrderMaterial = z.infer<typeof WorkOrderMaterial>;

export const WorkOrder = WorkOrderRow.extend({
  warehouseId: z.string(),
  warehouseName: z.string(),
  /** Zero once it is done or cancelled. */
  remaining: Decimal,
  plannedLabour: Decimal,
  plannedOverhead: Decimal,
  materials: z.array(WorkOrderMaterial),
  outputs: z.array(WorkOrderOutput),
  /** Of the outputs that stand. */
  costs: Costs,
  note: z.string().nullable(),
  cancellationReason: z.string().nullable(),
  createdAt: Timestamp,
}).meta({ id: 'WorkOrder' });
export type WorkOrder = z.infer<typeof WorkOrder>;

const changeOfState = { method: 'POST', access: MAY_MOVE_STOCK, params: ById, reply: WorkOrder } as const;

export const workOrdersApi = defineApi('products', {
  listWorkOrders: {
    method: 'GET',
    path: '/work-orders',
    summary: "Lists work orders; `q` searches the number and the product's name and code",
    access: MAY_SEE_STOCK,
    query: listQuery(['number'], '-number').extend({
      status: z.enum([...WorkOrderStatus.options, 'open']).optional(),
      productId: Id.optional(),
    }),
    reply: pageOf(WorkOrderRow),
  },
  getWorkOrder: {
    method: 'GET',
    path: '/work-orders/:id',
    summary: 'One work order, with its materials, outputs and real costs',
    access: MAY_SEE_STOCK,
    params: ById,
    reply: WorkOrder,
  },
  createWorkOrder: {
    method: 'POST',
    path: '/work-orders',
    summary: "Plans a work order from the product's recipe",
    access: MAY_MOVE_STOCK,
    body: WorkOrderInput,
    reply: WorkOrder,
    status: 201,
  },
  startWorkOrder: { ...changeOfState, path: '/work-orders/:id/start', summary: 'Marks it as started' },
  recordOutput: {
    ...changeOfState,
    path: '/work-orders/:id/outputs',
    summary: 'Consumes materials and produces at their real cost, or refuses with `stock/insufficient`',
    body: OutputInput,
  },
  reverseOutput: {
    ...changeOfState,
    path: '/work-orders/:id/outputs/:outputId/reverse',
    summary: 'Takes one output back: the product leaves stock and its materials return',
    params: ById.extend({ outputId: Id }),
    body: ReversalInput,
  },
  closeWorkOrder: {
    ...changeOfState,
    path: '/work-orders/:id/close',
    summary: 'Ends a part-done work order, giving up the rest',
  },
  cancelWorkOrder: {
    ...changeOfState,
    path: '/work-orders/:id/cancel',
    summary: 'Cancels a work order, and reverses all its outputs or none',
    body: ReversalInput,
  },
});
