import { OPEN_WORK_ORDER_STATUSES, type ReversalInput, type WorkOrder } from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { conflict, invalidField, notFound, type Context, type Transaction } from '@ta/service-kit';
import { readLock } from '../stock/month-lock';
import { reverseProduction } from '../stock/record-production';
import { changeWorkOrder } from './change-work-order';
import { standingOf, withOutputs } from './progress';
import { sourceOf, type OutputRecord, type WorkOrderRecord } from './work-order.model';

const from = [...OPEN_WORK_ORDER_STATUSES, 'done'] as const;

export function reverseOutput(
  ctx: Context,
  id: string,
  runId: string,
  input: ReversalInput,
): Promise<WorkOrder> {
  const done = `için bir üretim kaydı geri alındı: ${input.reason}`;
  const step = { from, action: 'output-reversed', done, refused: 'değiştirilemez' };
  return changeWorkOrder(ctx, id, step, (order, tx) => {
    const output = order.outputs.find((each) => each.runId === runId);
    if (!output) throw notFound('Üretim kaydı');
    if (output.reversal) throw conflict('work-order/output-reversed', 'Bu üretim kaydı zaten geri alınmış');
    return takeBack(tx, order, [output], input, ctx.today());
  });
}

export function cancelWorkOrder(ctx: Context, id: string, input: ReversalInput): Promise<WorkOrder> {
  const step = {
    from,
    action: 'cancelled',
    done: `iptal edildi: ${input.reason}`,
    refused: 'iptal edilemez',
  };
  return changeWorkOrder(ctx, id, step, async (order, tx) => ({
    ...(await takeBack(tx, order, standingOf(order.outputs), input, ctx.today())),
    status: 'cancelled',
    cancellationReason: input.reason,
  }));
}

/** Latest first, so that each finds stock as it left it. */
async function takeBack(
  tx: Transaction,
  order: WorkOrderRecord,
  outputs: OutputRecord[],
  { reason, date: chosen }: ReversalInput,
  today: BusinessDate,
): Promise<WorkOrderRecord> {
  if (chosen && chosen > today) throw invalidField('date', 'İptal tarihi ileri bir tarih olamaz');
  const isLocked = await readLock(tx);
  const reversed = new Map<OutputRecord, OutputRecord>();
  for (const output of outputs.toSorted((a, b) => a.date.localeCompare(b.date)).reverse()) {
    const date = chosen ?? (isLocked(output.date) ? today : output.date);
    if (date < output.date)
      throw invalidField('date', `İptal tarihi ${formatDate(output.date)} tarihinden önce olamaz`);
    await reverseProduction(tx, { ...output, source: sourceOf(order), date });
    reversed.set(output, { ...output, reversal: { date, reason } });
  }
  return withOutputs(
    order,
    order.outputs.map((output) => reversed.get(output) ?? output),
  );
}
