import * as z from 'zod';
import { allOf } from '../kit/access';
import { Decimal, Id, optional } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { DraftedPurchases, MAX_PLANNED_PURCHASES } from '../sales/planned-purchases';
import { MAY_MOVE_STOCK, MAY_SEE_STOCK, ProductLabel } from './warehouses';
import { WorkOrderRow } from './work-orders';

/** Of what to make, and again of what to buy. The rest appear once these are ordered. */
export const MAX_PLAN_LINES = MAX_PLANNED_PURCHASES;

/** `quantity` is the first three figures less the next two, rounded up where the unit is counted. */
export const PlanLine = ProductLabel.extend({
  /** Ordered by customers and not yet delivered. */
  ordered: Decimal,
  minimum: Decimal,
  /** For open work orders, and for those that this plan proposes. */
  forProduction: Decimal,
  inStock: Decimal,
  /** On open work orders and on purchase orders, drafts included. */
  incoming: Decimal,
  quantity: Decimal,
  /** Whom it was last bought from; null on what is made. */
  supplier: z.object({ id: z.string(), name: z.string() }).nullable(),
});
export type PlanLine = z.infer<typeof PlanLine>;

export const Plan = z
  .object({
    /** In an order that they can be made in: parts first. */
    make: z.array(PlanLine),
    buy: z.array(PlanLine),
    /** How many more lines there are than shown. */
    omitted: z.int(),
  })
  .meta({ id: 'ProductionPlan' });
export type Plan = z.infer<typeof Plan>;

/** All of the plan's lines unless given. */
const Chosen = z.strictObject({ productIds: z.array(Id).max(MAX_PLAN_LINES).optional() });

export const planningApi = defineApi('products', {
  getPlan: {
    method: 'GET',
    path: '/plan',
    summary: 'What to make and what to buy, through all recipe levels, for open orders and minimum stock',
    access: MAY_SEE_STOCK,
    reply: Plan,
  },
  openPlannedWorkOrders: {
    method: 'POST',
    path: '/plan/work-orders',
    summary: 'Opens work orders for what the plan still lacks, so a repeat opens none',
    access: MAY_MOVE_STOCK,
    body: Chosen,
    reply: z.object({ workOrders: z.array(WorkOrderRow) }),
  },
  draftPlannedPurchases: {
    method: 'POST',
    path: '/plan/purchase-orders',
    summary: 'Drafts a purchase order per supplier for what the plan still lacks, so a repeat drafts none',
    access: allOf('products:view', 'sales:view', 'sales:create'),
    /** `supplierId` takes the goods that have no supplier yet. */
    body: Chosen.extend({ supplierId: optional(Id) }),
    reply: DraftedPurchases,
  },
});
