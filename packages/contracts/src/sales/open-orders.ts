import * as z from 'zod';
import { anyOf } from '../kit/access';
import { ById, Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Direction } from './document-kinds';

export const MAX_LISTED_OPEN_ORDERS = 50;

/** What issued orders still wait for, in the product's own unit. */
export const OrderRemainders = z.object({
  /** Ordered by customers and not yet delivered. */
  toDeliver: Decimal,
  /** Ordered from suppliers and not yet received. */
  toReceive: Decimal,
});
export type OrderRemainders = z.infer<typeof OrderRemainders>;

export const OpenOrder = z.object({
  id: z.string(),
  number: z.string(),
  direction: Direction,
  partyName: z.string(),
  dueDate: z.string(),
  remaining: Decimal,
});
export type OpenOrder = z.infer<typeof OpenOrder>;

export const openOrdersApi = defineApi('sales', {
  getOpenOrders: {
    method: 'GET',
    path: '/products/:id/open-orders',
    summary: `A product's quantities on order; with \`sales:view\`, also the ${MAX_LISTED_OPEN_ORDERS} orders due first`,
    access: anyOf('products:view', 'sales:view'),
    params: ById,
    reply: OrderRemainders.extend({ orders: z.array(OpenOrder) }),
  },
  sumOpenOrders: {
    method: 'GET',
    path: '/open-orders',
    summary: 'The quantities on order of all goods that have any',
    access: 'internal',
    reply: z.object({
      products: z.array(
        OrderRemainders.extend({
          productId: z.string(),
          /** On purchase orders that are still drafts, so that a plan does not order them twice. */
          drafted: Decimal,
        }),
      ),
    }),
  },
});
