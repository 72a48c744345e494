import { quantity, type BusinessDate, type Quantity } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** Goods set aside for a document that is being issued. A hold is deleted once its attempt is settled. */
export const Holds = defineModel(
  'holds',
  {
    attemptId: field.text(),
    date: field.text(),
    warehouseId: field.text(),
    /** One per product. */
    lines: field.list(field.object({ itemId: field.text(), quantity: field.scaled(quantity) })),
    heldAt: field.moment(),
  },
  [[{ heldAt: 1 }]],
);

export type HoldRecord = RecordOf<typeof Holds>;

export interface DatedQuantity {
  quantity: Quantity;
  date: BusinessDate;
}

export function heldIn(holds: readonly HoldRecord[], itemId: string, warehouseId: string): DatedQuantity[] {
  return holds
    .filter((hold) => hold.warehouseId === warehouseId)
    .flatMap(({ date, lines }) =>
      lines.flatMap((line) => (line.itemId === itemId ? { date, quantity: line.quantity } : [])),
    );
}

export type Outcome = 'issued' | 'abandoned';

/** Remembered so that a hold request that was delayed on its way cannot set goods aside for ever. */
export const SettledAttempts = defineModel('settledAttempts', { outcome: field.text<Outcome>() });

/** The id of an attempt's record in either collection. */
export const attemptKey = ({ companyId }: Reader, attemptId: string): string => `${companyId}:${attemptId}`;
