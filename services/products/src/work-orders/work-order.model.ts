import { OPEN_WORK_ORDER_STATUSES, type SourceDocument, type WorkOrderStatus } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { defineModel, field, type Filter, type RecordOf } from '@ta/service-kit';

/** It keeps its own copy of the recipe, scaled to its quantity. Real costs are read from its moves. */
export const WorkOrders = defineModel(
  'workOrders',
  {
    number: field.text(),
    date: field.text(),
    dueDate: field.nullable(field.text()),
    productId: field.text(),
    warehouseId: field.text(),
    quantity: field.scaled(quantity),
    materials: field.list(field.object({ productId: field.text(), quantity: field.scaled(quantity) })),
    labour: field.scaled(),
    overhead: field.scaled(),
    note: field.nullable(field.text()),
    outputs: field.list(
      field.object({
        runId: field.text(),
        date: field.text(),
        quantity: field.scaled(quantity),
        labour: field.scaled(),
        overhead: field.scaled(),
        reversal: field.nullable(field.object({ date: field.text(), reason: field.text() })),
      }),
    ),
    /** The sum of the outputs that stand. */
    produced: field.scaled(quantity),
    status: field.text<WorkOrderStatus>(),
    cancellationReason: field.nullable(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [[{ number: 1, _id: 1 }], [{ status: 1, number: 1, _id: 1 }], [{ words: 1 }]],
);

export type WorkOrderRecord = RecordOf<typeof WorkOrders>;
export type OutputRecord = WorkOrderRecord['outputs'][number];

export const OPEN: Filter<WorkOrderRecord> = { status: { $in: OPEN_WORK_ORDER_STATUSES } };

export const sourceOf = ({ _id, number }: WorkOrderRecord): SourceDocument => ({
  type: 'work-order',
  id: _id,
  number,
});
