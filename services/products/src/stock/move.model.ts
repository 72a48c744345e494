import type { SourceDocument, StockMove } from '@ta/contracts';
import {
  money,
  NO_STOCK,
  perUnit,
  quantity,
  unitPrice,
  type BusinessDate,
  type StockPosition,
} from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { positionField, type ItemRecord } from '../catalogue/item.model';

/** The stock ledger. Quantity and value are signed; a replay rewrites only `value` and `after`. */
export const Moves = defineModel(
  'moves',
  {
    itemId: field.text(),
    warehouseId: field.text(),
    date: field.text(),
    order: field.text(),
    source: field.json<SourceDocument>(),
    partyName: field.nullable(field.text()),
    quantity: field.scaled(),
    value: field.scaled(),
    /** The product's stock over all warehouses once this move is made. */
    after: positionField,
  },
  [[{ itemId: 1, order: 1, _id: 1 }]],
);

export type MoveRecord = RecordOf<typeof Moves>;

/** Sorts a product's moves by date, and within a day by order of entry. */
export const orderOf = (date: BusinessDate, entry: number): string =>
  `${date}:${String(entry).padStart(12, '0')}`;

/** Sorts after every move of the day, and before the next day's. */
export const endOfDay = (date: BusinessDate): string => `${date}:~`;

export const hasMovesAfter = ({ lastMoveDate }: ItemRecord, date: BusinessDate): boolean =>
  lastMoveDate !== null && lastMoveDate > date;

export async function stockAtEndOf(
  reader: Reader,
  item: ItemRecord,
  date: BusinessDate,
): Promise<StockPosition> {
  if (!hasMovesAfter(item, date)) return item.stock;
  const last = await reader
    .db(Moves)
    .findOne({ itemId: item._id, order: { $lt: endOfDay(date) } }, { sort: { order: -1 } });
  return last?.after ?? NO_STOCK;
}

export function presentMove(move: MoveRecord): StockMove {
  const { _id, date, source, partyName, warehouseId, after } = move;
  return {
    id: _id,
    date,
    source,
    partyName,
    warehouseId,
    quantity: quantity.format(move.quantity),
    value: money.format(move.value),
    unitCost: unitPrice.format(perUnit(move.value, move.quantity)),
    after: { quantity: quantity.format(after.quantity), value: money.format(after.value) },
  };
}
