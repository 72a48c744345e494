import { abs } from '@ta/domain';
import { conflict, invalidField, type Transaction } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { checkAvailable } from '../holds/availability';
import { usableWarehouse } from '../warehouses/warehouse.model';
import type { Conversion } from './cost-report';
import { checkMonthIsOpen } from './month-lock';
import type { MoveHeading, MoveLine, MoveRecord } from './move.model';
import { recordMoves } from './record-moves';

export type OwnMoves = Omit<MoveHeading, 'partyName'> & { lines: MoveLine[]; conversion?: Conversion };

/**
 * Moves goods for one of this service's own documents, which need no hold: they are checked and made in one
 * transaction. Refuses a locked month, an archived warehouse and a shortage, the last at `pathOf` the line.
 */
export async function moveGoods(
  tx: Transaction,
  document: OwnMoves,
  pathOf: (line: MoveLine) => string,
): Promise<void> {
  const { date, lines } = document;
  await checkMonthIsOpen(tx, date);
  const items = await tx.db(Items).mapByIds(lines.map((line) => line.itemId));
  for (const [warehouseId, here] of Map.groupBy(lines, (line) => line.warehouseId)) {
    const warehouse = await usableWarehouse(tx, warehouseId);
    const demands = here.flatMap((line) => {
      const item = items.get(line.itemId);
      return item && line.quantity < 0n ? { item, quantity: -line.quantity, path: pathOf(line) } : [];
    });
    if (demands.length > 0) await checkAvailable(tx, { date, warehouse }, demands);
  }
  await recordMoves(tx, { ...document, partyName: null });
}

/** The line that takes a whole move back, at the value it was made at. */
export function undoing({
  _id,
  itemId,
  warehouseId,
  quantity,
  reason,
}: Pick<MoveRecord, '_id' | 'itemId' | 'warehouseId' | 'quantity' | 'reason'>): MoveLine {
  return {
    _id: `${_id}:cancelled`,
    itemId,
    warehouseId,
    quantity: -quantity,
    reason,
    undoes: { moveId: _id, quantity: abs(quantity), undoneBefore: 0n },
  };
}

/** Refuses, at `path`, an item that is missing, a service or archived. */
export function checkStocked(item: ItemRecord | undefined, path: string): ItemRecord {
  if (!item) throw invalidField(path, 'Ürün bulunamadı');
  if (item.kind !== 'goods') throw invalidField(path, `${item.name} bir hizmettir; stoğu tutulmaz`);
  if (item.archived) throw conflict('item/archived', `${item.name} arşivde; önce arşivden çıkarın`, path);
  return item;
}
