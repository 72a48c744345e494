import {
  MAX_WORK_ORDER_OUTPUTS,
  OPEN_WORK_ORDER_STATUSES,
  Refusal,
  type OutputInput,
  type WorkOrder,
} from '@ta/contracts';
import { formatNumber, money, quantity, shareOfWork, type Money, type Quantity } from '@ta/domain';
import { conflict, invalidField, newId, type Context } from '@ta/service-kit';
import type { Material } from '../recipes/requirements';
import { recordProduction } from '../stock/record-production';
import { changeWorkOrder } from './change-work-order';
import { remainingOf, withOutputs } from './progress';
import { sourceOf, type WorkOrderRecord } from './work-order.model';

const STEP = {
  from: OPEN_WORK_ORDER_STATUSES,
  action: 'produced',
  done: 'için üretim kaydedildi',
  refused: 'üretim kaydedilemez',
};

/** `path` is the field of the request that decided its quantity. */
type Use = Material & { path: string };

export async function recordOutput(ctx: Context, id: string, input: OutputInput): Promise<WorkOrder> {
  const { date = ctx.today() } = input;
  if (date > ctx.today()) throw invalidField('date', 'Üretim ileri bir tarihe kaydedilemez');

  return changeWorkOrder(ctx, id, STEP, async (order, tx) => {
    const count = countOf(order, input);
    const uses = usesOf(order, count, input);
    const costOf = (part: 'labour' | 'overhead'): Money =>
      input[part] == null ? shareOfWork(order, order[part], count) : money.parse(input[part]);
    const run = { runId: newId(), date, labour: costOf('labour'), overhead: costOf('overhead') };
    const { warehouseId } = order;

    await recordProduction(tx, {
      ...run,
      source: sourceOf(order),
      components: uses.map((use) => ({ itemId: use.productId, warehouseId, quantity: use.quantity })),
      output: { itemId: order.productId, warehouseId, quantity: count },
    }).catch((error: unknown) => {
      throw atFieldsOf(uses, error);
    });
    return withOutputs(order, [...order.outputs, { ...run, quantity: count, reversal: null }]);
  });
}

function countOf(order: WorkOrderRecord, input: OutputInput): Quantity {
  if (order.outputs.length >= MAX_WORK_ORDER_OUTPUTS) {
    const detail = `Bir iş emrine en fazla ${MAX_WORK_ORDER_OUTPUTS} üretim kaydı girilebilir; kalanı için yeni iş emri açın`;
    throw conflict('work-order/too-many-outputs', detail);
  }
  const remaining = remainingOf(order);
  const count = input.quantity ? quantity.parse(input.quantity) : remaining;
  if (count <= remaining) return count;
  const detail = `İş emrinde kalan miktar ${formatNumber(quantity.format(remaining))}; fazlası için yeni iş emri açın`;
  throw conflict('work-order/over-quantity', detail, 'quantity');
}

function usesOf(order: WorkOrderRecord, count: Quantity, { used = [] }: OutputInput): Use[] {
  const stated = new Map<string, Use>();
  for (const [index, { productId, quantity: typed }] of used.entries()) {
    if (!order.materials.some((material) => material.productId === productId))
      throw invalidField(`used.${index}.productId`, 'Bu malzeme iş emrinde yok');
    if (stated.has(productId)) throw invalidField(`used.${index}.productId`, 'Bu malzeme iki kez yazılmış');
    stated.set(productId, { productId, quantity: quantity.parse(typed), path: `used.${index}.quantity` });
  }
  const uses = order.materials
    .map(
      ({ productId, quantity: planned }) =>
        stated.get(productId) ?? {
          productId,
          quantity: shareOfWork(order, planned, count),
          path: 'quantity',
        },
    )
    .filter((use) => use.quantity > 0n);
  if (uses.length === 0) throw invalidField('quantity', 'Üretimde en az bir malzeme harcanmalıdır');
  return uses;
}

/** Stock names a shortage by its own list of components, which the caller never saw. */
function atFieldsOf(uses: Use[], error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const paths = new Map(uses.map(({ path }, index) => [`components.${index}.quantity`, path]));
  const errors = error.errors.map(({ path, message }) => ({ path: paths.get(path) ?? path, message }));
  return new Refusal(error.status, error.code, error.message, errors);
}
