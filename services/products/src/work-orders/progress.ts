import { OPEN_WORK_ORDER_STATUSES } from '@ta/contracts';
import { sumBy, type Quantity } from '@ta/domain';
import type { OutputRecord, WorkOrderRecord } from './work-order.model';

export const standingOf = (outputs: readonly OutputRecord[]): OutputRecord[] =>
  outputs.filter((output) => !output.reversal);

export const remainingOf = ({ status, quantity, produced }: WorkOrderRecord): Quantity =>
  OPEN_WORK_ORDER_STATUSES.includes(status) ? quantity - produced : 0n;

/** The order with these outputs. Taking one back reopens an order that was done or closed. */
export function withOutputs(order: WorkOrderRecord, outputs: OutputRecord[]): WorkOrderRecord {
  const produced = sumBy(standingOf(outputs), (output) => output.quantity);
  const status = produced === 0n ? 'started' : produced < order.quantity ? 'part-done' : 'done';
  return { ...order, outputs, produced, status };
}
