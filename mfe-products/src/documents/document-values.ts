import { StockDocumentInput, type Item, type ProductLabel, type StockDocumentType } from '@ta/contracts';
import * as z from 'zod';
import { DOCUMENT_TYPES } from './document-types';

export interface LineValues extends ProductLabel {
  quantity: string;
  unitCost: string;
}

export interface DocumentValues {
  type: StockDocumentType;
  date: string;
  warehouseId: string;
  toWarehouseId: string;
  reason: string;
  lines: LineValues[];
  /** The box that adds lines. It holds the last product picked, and shows the error of having none. */
  picked: string;
}

export const lineFor = ({ id, code, name, unit }: Item): LineValues => ({
  productId: id,
  code,
  name,
  unit,
  quantity: '',
  unitCost: '',
});

/** What was typed for another type stays in the form, but is not sent. */
function inputOf({
  type,
  date,
  warehouseId,
  toWarehouseId,
  reason,
  lines,
}: DocumentValues): z.input<typeof StockDocumentInput> {
  const hasCost = DOCUMENT_TYPES[type].cost !== undefined;
  return {
    type,
    date,
    warehouseId,
    toWarehouseId: type === 'transfer' ? toWarehouseId : null,
    reason,
    lines: lines.map(({ productId, quantity, unitCost }) => ({
      productId,
      quantity,
      unitCost: hasCost ? unitCost : null,
    })),
  };
}

export const DocumentForm = z
  .custom<DocumentValues>()
  .refine(({ lines }) => lines.length > 0, { path: ['picked'], error: 'En az bir ürün ekleyin' })
  .transform(inputOf)
  .pipe(StockDocumentInput);
