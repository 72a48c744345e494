import type { AdjustmentReason, LineRef, SourceDocument, StockMove } from '@ta/contracts';
import {
  money,
  NO_STOCK,
  perUnit,
  quantity,
  unitPrice,
  type BusinessDate,
  type CostMove,
  type Money,
  type StockPosition,
} from '@ta/domain';
import {
  defineModel,
  field,
  newId,
  Totals,
  type Reader,
  type RecordOf,
  type Transaction,
} from '@ta/service-kit';
import { positionField, type ItemRecord } from '../catalogue/item.model';

/** The stock ledger. Quantity and value are signed; a replay rewrites only values and `after`. */
export const Moves = defineModel(
  'moves',
  {
    itemId: field.text(),
    warehouseId: field.text(),
    date: field.text(),
    /** Sorts one product's moves as they are costed, and `position` all moves by date and entry. */
    order: field.text(),
    position: field.text(),
    source: field.json<SourceDocument>(),
    partyName: field.nullable(field.text()),
    /** Null for trade. */
    reason: field.nullable(field.text<AdjustmentReason | 'transfer'>()),
    quantity: field.scaled(quantity),
    value: field.scaled(),
    /** What the document itself puts on the stock account. This service announces the rest of `value`. */
    booked: field.scaled(),
    undoes: field.nullable(
      field.object({
        moveId: field.text(),
        quantity: field.scaled(quantity),
        undoneBefore: field.scaled(quantity),
      }),
    ),
    repricedQuantity: field.nullable(field.scaled(quantity)),
    isFreight: field.flag(),
    worth: field.nullable(field.object({ amount: field.scaled(), atAverage: field.flag() })),
    /** On a component that production consumed: the move of what was made from it. */
    feeds: field.nullable(field.text()),
    /** The product's stock over all warehouses once this move is made. */
    after: positionField,
  },
  [[{ itemId: 1, order: 1, _id: 1 }], [{ position: 1, _id: 1 }], [{ 'source.id': 1 }]],
);

export type MoveRecord = RecordOf<typeof Moves>;

export const MoveTotals = new Totals(Moves, 'moveTotals', {
  by: ['warehouseId', 'source.type'],
  dated: 'position',
});

export async function insertMoves(tx: Transaction, moves: MoveRecord[]): Promise<void> {
  await tx.db(Moves).insert(...moves);
  await MoveTotals.add(tx, moves);
}

/** What a document says of a move; the stock ledger works out the rest. */
export type MoveLine = Pick<MoveRecord, '_id' | 'itemId' | 'warehouseId' | 'quantity'> &
  Partial<Pick<MoveRecord, 'reason' | 'booked' | 'undoes' | 'worth' | 'feeds'>>;

export type MoveHeading = Pick<MoveRecord, 'source' | 'date' | 'partyName'>;

/** A move that has its place in the ledger, but no value yet. */
export function draftMove(heading: MoveHeading, line: MoveLine, order: string): MoveRecord {
  return {
    ...heading,
    reason: null,
    booked: 0n,
    undoes: null,
    repricedQuantity: null,
    isFreight: false,
    worth: null,
    feeds: null,
    ...line,
    order,
    position: `${heading.date}:${newId()}`,
    value: 0n,
    after: NO_STOCK,
  };
}

/** A move is named after its document's line, which is how a return finds what it takes back. */
export const moveIdOf = ({ documentId, line }: LineRef, isCancellation = false): string =>
  `${documentId}:${line}${isCancellation ? ':cancelled' : ''}`;

const padded = (entry: number): string => String(entry).padStart(12, '0');

/** Sorts a product's moves by date, and within a day by order of entry. */
export const orderOf = (date: BusinessDate, entry: number): string => `${date}:${padded(entry)}`;

export const dayOf = (order: string): BusinessDate => order.slice(0, order.indexOf(':'));

/** Sorts between a move and the one that follows it. */
export const rightAfter = (order: string, entry: number): string => `${order}:${padded(entry)}`;

/** Sorts after every move of the day, and before the next day's. */
export const endOfDay = (date: BusinessDate): string => `${date}:~`;

export const hasMovesAfter = ({ lastMoveDate }: ItemRecord, date: BusinessDate): boolean =>
  lastMoveDate !== null && lastMoveDate > date;

export async function stockAtEndOf(
  reader: Reader,
  item: ItemRecord,
  date: BusinessDate,
): Promise<StockPosition> {
  return hasMovesAfter(item, date) ? stockBefore(reader, item._id, endOfDay(date)) : item.stock;
}

/** Each product's last move up to the end of a day, found by one look into the index for each. */
export async function lastMovesBy(reader: Reader, date: BusinessDate): Promise<Map<string, MoveRecord>> {
  const rows = await reader
    .db(Moves)
    .aggregate<{ _id: string; move: MoveRecord }>([
      { $match: { order: { $lt: endOfDay(date) } } },
      { $sort: { itemId: -1, order: -1 } },
      { $group: { _id: '$itemId', move: { $first: '$$ROOT' } } },
    ]);
  return new Map(rows.map(({ _id, move }) => [_id, move]));
}

export async function stockBefore(reader: Reader, itemId: string, order: string): Promise<StockPosition> {
  const last = await reader.db(Moves).findOne({ itemId, order: { $lt: order } }, { sort: { order: -1 } });
  return last?.after ?? NO_STOCK;
}

/** The present values of the moves that some others take back. */
export async function valuesUndoneBy(
  reader: Reader,
  moves: readonly CostMove[],
): Promise<Map<string, Money>> {
  const ids = moves.flatMap(({ undoes }) => undoes?.moveId ?? []);
  const undone = ids.length === 0 ? [] : await reader.db(Moves).find({ _id: { $in: ids } });
  return new Map(undone.map((move) => [move._id, move.value]));
}

export function presentMove(move: MoveRecord, warehouseName: string): StockMove {
  const { _id, date, source, partyName, warehouseId, after } = move;
  return {
    id: _id,
    date,
    source,
    partyName,
    warehouseId,
    warehouseName,
    isFreight: move.isFreight,
    quantity: quantity.format(move.quantity),
    value: money.format(move.value),
    unitCost: unitPrice.format(perUnit(move.value, move.quantity)),
    after: { quantity: quantity.format(after.quantity), value: money.format(after.value) },
  };
}
