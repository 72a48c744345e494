import { MAX_PLAN_LINES, plannedPurchasesApi, type DraftedPurchases, type WorkOrderRow } from '@ta/contracts';
import { quantity, unitPrice } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { openWorkOrder } from '../work-orders/open-work-order';
import { presentRow } from '../work-orders/present';
import { LastPurchases } from './last-purchase';
import type { Need } from './net-needs';
import { askOpenOrders, readNeeds } from './read-plan';

function chosenOf(needs: Need[], productIds: string[] | undefined): Need[] {
  return needs.filter(({ productId }) => productIds?.includes(productId) ?? true).slice(0, MAX_PLAN_LINES);
}

/** The plan is worked out inside the write, so it counts the work orders of a click just before. */
export async function openPlannedWorkOrders(
  ctx: Context,
  productIds: string[] | undefined,
): Promise<{ workOrders: WorkOrderRow[] }> {
  const orders = await askOpenOrders(ctx);
  return ctx.command(async (tx) => {
    const { make, itemOf } = await readNeeds(tx, orders);
    const workOrders: WorkOrderRow[] = [];
    for (const { productId, quantity: count } of chosenOf(make, productIds)) {
      const input = { productId, quantity: quantity.format(count) };
      workOrders.push(presentRow(await openWorkOrder(tx, input, ctx.today()), itemOf));
    }
    return { workOrders };
  });
}

/** Sales is told how much should be on order, not how much to add, so a second click adds nothing. */
export async function draftPlannedPurchases(
  ctx: Context,
  { productIds, supplierId }: { productIds?: string[]; supplierId?: string | null },
): Promise<DraftedPurchases> {
  const orders = await askOpenOrders(ctx);
  const { buy, itemOf } = await ctx.snapshot((reader) => readNeeds(reader, orders));
  const chosen = chosenOf(buy, productIds);
  const purchases = await ctx.db(LastPurchases).mapByIds(chosen.map((need) => need.productId));

  const lines = [];
  const withoutSupplier = [];
  for (const { productId, quantity: count } of chosen) {
    const last = purchases.get(productId);
    const partyId = last?.partyId ?? supplierId;
    const onOrder = quantity.format((orders.get(productId)?.purchased ?? 0n) + count);
    const price = unitPrice.format(last?.unitPrice ?? itemOf(productId).purchasePrice ?? 0n);
    if (partyId) lines.push({ productId, partyId, onOrder, unitPrice: price });
    else withoutSupplier.push(productId);
  }

  const drafted = await ctx.call(plannedPurchasesApi.topUpPurchaseOrders, { body: { lines } });
  if (withoutSupplier.length > 0)
    drafted.skipped.push({ productIds: withoutSupplier, reason: 'Tedarikçi belli değil' });
  return drafted;
}
