import type { Input, Page, ProductMove, stockApi, StockMove } from '@ta/contracts';
import { listPage, type Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { labelOf } from '../warehouses/levels';
import { readWarehouseNames } from '../warehouses/warehouse.model';
import { endOfDay, Moves, MoveTotals, presentMove } from './move.model';

type MovesQuery = Input<typeof stockApi.listAllMoves>['query'];

export async function listMoves(
  reader: Reader,
  query: MovesQuery,
): Promise<Page<StockMove & { productId: string }>> {
  const { productId, warehouseId, sourceId, type, from = '', to } = query;
  // One product's moves are shown in the order they are costed in, so that the running figures follow.
  const sortedBy = productId ? 'order' : 'position';
  const where = {
    ...(productId && { itemId: productId }),
    ...(warehouseId && { warehouseId }),
    ...(sourceId && { 'source.id': sourceId }),
    ...(type && { 'source.type': type }),
  };
  const filter = { ...where, [sortedBy]: { $gte: from, ...(to && { $lt: endOfDay(to) }) } };
  const total = MoveTotals.covers(where) ? (await MoveTotals.sum(reader, where, query)).count : undefined;
  const nameOf = await readWarehouseNames(reader);
  return listPage(reader.db(Moves), { query, filter, sorts: { date: sortedBy }, total }, (move) => ({
    ...presentMove(move, nameOf(move.warehouseId)),
    productId: move.itemId,
  }));
}

export async function listLabelledMoves(reader: Reader, query: MovesQuery): Promise<Page<ProductMove>> {
  const page = await listMoves(reader, query);
  const items = await reader.db(Items).mapByIds(page.items.map((move) => move.productId));
  const labelled = page.items.flatMap((move) => {
    const item = items.get(move.productId);
    return item ? { ...move, ...labelOf(item) } : [];
  });
  return { ...page, items: labelled };
}
