import { WORK_ORDER_STATUS_NAMES, type WorkOrder, type WorkOrderStatus } from '@ta/contracts';
import { conflict, type Context, type Transaction } from '@ta/service-kit';
import { presentWorkOrder } from './present';
import { WorkOrders, type WorkOrderRecord } from './work-order.model';

interface Step {
  /** The statuses that it can be taken from. */
  from: readonly WorkOrderStatus[];
  action: string;
  /** Ends "… numaralı iş emri", in the audit trail and in a refusal. */
  done: string;
  refused: string;
}

/** Takes one step in a work order's life: checks its status, stores what `change` makes of it, and audits. */
export async function changeWorkOrder(
  ctx: Context,
  id: string,
  { from, action, done, refused }: Step,
  change: (order: WorkOrderRecord, tx: Transaction) => WorkOrderRecord | Promise<WorkOrderRecord>,
): Promise<WorkOrder> {
  // Materials bought a moment ago must already be in stock.
  await ctx.freshen('sales');
  return ctx.command(async (tx) => {
    const current = await tx.db(WorkOrders).get(id, 'İş emri');
    const name = `${current.number} numaralı iş emri`;
    if (!from.includes(current.status)) {
      const status = WORK_ORDER_STATUS_NAMES[current.status];
      throw conflict('work-order/wrong-status', `${name} "${status}" durumundayken ${refused}`);
    }
    const order = await change(current, tx);
    await tx.db(WorkOrders).save(order);
    tx.audit({ action: `work-order.${action}`, recordId: id, summary: `${name} ${done}` });
    return presentWorkOrder(tx, order);
  });
}

export function startWorkOrder(ctx: Context, id: string): Promise<WorkOrder> {
  const step: Step = { from: ['planned'], action: 'started', done: 'başlatıldı', refused: 'başlatılamaz' };
  return changeWorkOrder(ctx, id, step, (order) => ({ ...order, status: 'started' }));
}

export function closeWorkOrder(ctx: Context, id: string): Promise<WorkOrder> {
  const step: Step = { from: ['part-done'], action: 'closed', done: 'kapatıldı', refused: 'kapatılamaz' };
  return changeWorkOrder(ctx, id, step, (order) => ({ ...order, status: 'done' }));
}
