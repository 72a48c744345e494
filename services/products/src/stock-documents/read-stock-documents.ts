import type { Input, Page, StockDocument, StockDocumentHeading, stockDocumentsApi } from '@ta/contracts';
import { abs, money, perUnit, quantity, sumBy, unitPrice, type Money } from '@ta/domain';
import { listPage, searchFilter, type Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { Moves, type MoveRecord } from '../stock/move.model';
import { labelOf } from '../warehouses/levels';
import { readWarehouseNames, type WarehouseNames } from '../warehouses/warehouse.model';
import { StockDocuments, type StockDocumentRecord } from './stock-document.model';

/** One move for each line: neither the arrival of a transfer nor anything of a reversal. */
const AS_ENTERED = { undoes: null, 'source.cancellation': { $ne: true } };

export const linesOf = (reader: Reader, documentId: string): Promise<MoveRecord[]> =>
  reader.db(Moves).find({ 'source.id': documentId, ...AS_ENTERED }, { sort: { position: 1 } });

function presentHeading(
  document: StockDocumentRecord,
  value: Money,
  nameOf: WarehouseNames,
): StockDocumentHeading {
  const { _id, type, number, date, warehouseId, toWarehouseId, reason, lineCount, reversal, createdBy } =
    document;
  return {
    id: _id,
    type,
    number,
    date,
    status: reversal ? 'reversed' : 'posted',
    warehouseId,
    warehouseName: nameOf(warehouseId),
    toWarehouseId,
    toWarehouseName: toWarehouseId && nameOf(toWarehouseId),
    reason,
    lineCount,
    value: money.format(abs(value)),
    reversal,
    createdBy,
    createdAt: document.createdAt.toISOString(),
  };
}

export async function presentStockDocument(
  reader: Reader,
  document: StockDocumentRecord,
): Promise<StockDocument> {
  const moves = await linesOf(reader, document._id);
  const items = await reader.db(Items).mapByIds(moves.map((move) => move.itemId));
  const lines = moves.flatMap((move) => {
    const item = items.get(move.itemId);
    if (!item) return [];
    return {
      ...labelOf(item),
      quantity: quantity.format(abs(move.quantity)),
      unitCost: unitPrice.format(perUnit(move.value, move.quantity)),
      value: money.format(abs(move.value)),
    };
  });
  const value = sumBy(moves, (move) => move.value);
  return { ...presentHeading(document, value, await readWarehouseNames(reader)), lines };
}

export async function listStockDocuments(
  reader: Reader,
  query: Input<typeof stockDocumentsApi.listStockDocuments>['query'],
): Promise<Page<StockDocumentHeading>> {
  const { q, type, warehouseId, from = '', to } = query;
  const filter = {
    ...searchFilter(q),
    ...(type && { type }),
    ...(warehouseId && { $or: [{ warehouseId }, { toWarehouseId: warehouseId }] }),
    date: { $gte: from, ...(to && { $lte: to }) },
  };
  const page = await listPage(
    reader.db(StockDocuments),
    { query, filter, sorts: { date: 'date' } },
    (each) => each,
  );
  const sums = await reader
    .db(Moves)
    .aggregate<{ _id: string; value: Money }>([
      { $match: { 'source.id': { $in: page.items.map(({ _id }) => _id) }, ...AS_ENTERED } },
      { $group: { _id: '$source.id', value: { $sum: '$value' } } },
    ]);
  const values = new Map(sums.map(({ _id, value }) => [_id, value]));
  const nameOf = await readWarehouseNames(reader);
  return {
    ...page,
    items: page.items.map((each) => presentHeading(each, values.get(each._id) ?? 0n, nameOf)),
  };
}
