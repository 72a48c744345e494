import * as z from 'zod';
import { Decimal, Id } from '../kit/fields';
import { defineApi } from '../kit/routes';

export const MAX_PLANNED_PURCHASES = 200;

export const DraftedPurchases = z.object({
  orders: z.array(z.object({ id: z.string(), partyName: z.string(), lineCount: z.int() })),
  /** Goods that no order could be drafted for, and why. */
  skipped: z.array(z.object({ productIds: z.array(z.string()), reason: z.string() })),
});
export type DraftedPurchases = z.infer<typeof DraftedPurchases>;

export const plannedPurchasesApi = defineApi('sales', {
  topUpPurchaseOrders: {
    method: 'PUT',
    path: '/planned-purchases',
    summary:
      'Drafts purchase orders for as much as the open and drafted ones lack of `onOrder`. Safe to repeat',
    access: 'internal',
    body: z.object({
      lines: z
        .array(z.object({ productId: Id, partyId: Id, onOrder: Decimal, unitPrice: Decimal }))
        .max(MAX_PLANNED_PURCHASES),
    }),
    reply: DraftedPurchases,
  },
});
