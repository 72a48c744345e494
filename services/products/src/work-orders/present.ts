import type { WorkOrder, WorkOrderMaterial, WorkOrderRow } from '@ta/contracts';
import { money, perUnit, quantity, shareOfWork, sumBy, unitPrice } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { readItems, type ItemOf } from '../catalogue/read-items';
import type { Material } from '../recipes/requirements';
import { costsOfRuns, type RunCost } from '../stock/record-production';
import { labelOf, levelOf } from '../warehouses/levels';
import { readWarehouseNames } from '../warehouses/warehouse.model';
import { remainingOf, standingOf } from './progress';
import type { OutputRecord, WorkOrderRecord } from './work-order.model';

export function presentRow(order: WorkOrderRecord, itemOf: ItemOf): WorkOrderRow {
  const { _id: id, number, status, date, dueDate } = order;
  return {
    ...{ id, number, status, date, dueDate },
    ...labelOf(itemOf(order.productId)),
    quantity: quantity.format(order.quantity),
    produced: quantity.format(order.produced),
  };
}

export async function presentWorkOrder(reader: Reader, order: WorkOrderRecord): Promise<WorkOrder> {
  const { warehouseId, materials, outputs } = order;
  const itemOf = await readItems(reader, [order.productId, ...materials.map(({ productId }) => productId)]);
  const runs = await costsOfRuns(reader, order._id);
  const consumedBy = (some: OutputRecord[]): RunCost['components'] =>
    some.flatMap(({ runId }) => runs.get(runId)?.components ?? []);
  const consumed = Map.groupBy(consumedBy(standingOf(outputs)), (use) => use.itemId);

  function costsOf(some: OutputRecord[]): WorkOrder['costs'] {
    const total = sumBy(some, ({ runId }) => runs.get(runId)?.total ?? 0n);
    const count = sumBy(some, (output) => output.quantity);
    return {
      materials: money.format(sumBy(consumedBy(some), (use) => use.cost)),
      labour: money.format(sumBy(some, (output) => output.labour)),
      overhead: money.format(sumBy(some, (output) => output.overhead)),
      total: money.format(total),
      unitCost: unitPrice.format(perUnit(total, count)),
    };
  }

  function presentMaterial({ productId, quantity: planned }: Material): WorkOrderMaterial {
    const uses = consumed.get(productId) ?? [];
    const inStock = levelOf(itemOf(productId), warehouseId);
    const needed = shareOfWork(order, planned, remainingOf(order));
    return {
      ...labelOf(itemOf(productId)),
      planned: quantity.format(planned),
      used: quantity.format(sumBy(uses, (use) => use.quantity)),
      cost: money.format(sumBy(uses, (use) => use.cost)),
      inStock: quantity.format(inStock),
      missing: quantity.format(needed > inStock ? needed - inStock : 0n),
    };
  }

  return {
    ...presentRow(order, itemOf),
    warehouseId,
    warehouseName: (await readWarehouseNames(reader))(warehouseId),
    remaining: quantity.format(remainingOf(order)),
    plannedLabour: money.format(order.labour),
    plannedOverhead: money.format(order.overhead),
    materials: materials.map(presentMaterial),
    outputs: outputs.map((output) => ({
      id: output.runId,
      date: output.date,
      quantity: quantity.format(output.quantity),
      costs: costsOf([output]),
      reversal: output.reversal,
    })),
    costs: costsOf(standingOf(outputs)),
    note: order.note,
    cancellationReason: order.cancellationReason,
    createdAt: order.createdAt.toISOString(),
  };
}
