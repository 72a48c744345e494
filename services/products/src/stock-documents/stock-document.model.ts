import type { StockDocumentType } from '@ta/contracts';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

/** Transfers, opening stock, waste and manual entries. Their lines are their moves. */
export const StockDocuments = defineModel(
  'stockDocuments',
  {
    type: field.text<StockDocumentType>(),
    number: field.text(),
    date: field.text(),
    warehouseId: field.text(),
    toWarehouseId: field.nullable(field.text()),
    reason: field.nullable(field.text()),
    lineCount: field.integer(),
    reversal: field.nullable(field.object({ date: field.text(), reason: field.text() })),
    words: field.list(field.text()),
    createdBy: field.nullable(field.text()),
    createdAt: field.moment(),
  },
  [[{ date: 1, _id: 1 }]],
);

export type StockDocumentRecord = RecordOf<typeof StockDocuments>;
