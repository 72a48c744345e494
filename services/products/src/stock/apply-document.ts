import type { DocumentEffects, Envelope, GoodsMove, SourceDocument } from '@ta/contracts';
import { money, quantity, type BusinessDate, type Worth } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { attemptKey, Holds } from '../holds/hold.model';
import { releaseHold } from '../holds/release-hold';
import { reopenWarehouse } from '../warehouses/change-warehouse';
import { findWarehouse } from '../warehouses/warehouse.model';
import { worthAtAverage } from './known-cost';
import { moveIdOf, Moves, type MoveLine } from './move.model';
import { recordMoves } from './record-moves';
import { Recosts } from './replay';
import { repriceReceipts } from './reprice-receipts';

export function expectDocuments(tx: Transaction, documents: DocumentEffects[]): void {
  const itemIds = documents.flatMap(({ goods }) => goods.map((move) => move.productId));
  tx.db(Items).expect(itemIds);
  tx.db(Recosts).expect(itemIds);
  tx.db(Holds).expect(documents.flatMap(({ attemptId }) => (attemptId ? attemptKey(tx, attemptId) : [])));
}

/** Makes the moves of an issued or a cancelled document. Goods that go out take the place of their hold. */
export async function applyDocument(
  tx: Transaction,
  document: DocumentEffects,
  { seq }: Envelope,
): Promise<void> {
  const { source, effectiveDate: date, goods, party, attemptId } = document;
  const hold = attemptId ? await releaseHold(tx, attemptId, 'issued') : null;
  if (!source) return;

  const heading = { source, date, partyName: party.name };
  const warehouseOf = warehouseFinder(tx);
  const lines: MoveLine[] = [];
  for (const move of goods) {
    const warehouseId = hold?.warehouseId ?? (await warehouseOf(move));
    lines.push({ ...lineOf(move, source), warehouseId, worth: await worthOf(tx, move, date) });
  }
  if (lines.length > 0) await recordMoves(tx, { ...heading, lines });
  await repriceReceipts(tx, heading, document, seq);
}

/** The event cannot be refused, so goods that reach an archived warehouse take it back into use. */
function warehouseFinder(tx: Transaction): (move: GoodsMove) => Promise<string> {
  const found = new Map<string | undefined, string>();
  return async ({ warehouseId, undoes }) => {
    const named = warehouseId ?? (undoes ? await tx.db(Moves).findById(moveIdOf(undoes)) : null)?.warehouseId;
    const known = found.get(named);
    if (known) return known;
    const warehouse = await findWarehouse(tx, named);
    if (!warehouse)
      throw new Error(`Goods moved in ${named ?? 'the default warehouse'}, which does not exist`);
    if (warehouse.isArchived) await reopenWarehouse(tx, warehouse);
    found.set(named, warehouse._id);
    return warehouse._id;
  };
}

/** Only a sales return with no invoice comes in with neither a price nor a move to take back. */
async function worthOf(tx: Transaction, move: GoodsMove, date: BusinessDate): Promise<Worth | null> {
  if (move.flow === 'out' || move.value !== null || move.undoes) return null;
  if (move.cost != null) return { amount: money.parse(move.cost), atAverage: false };
  const item = await tx.db(Items).get(move.productId, 'Ürün');
  return worthAtAverage(tx, item, date, quantity.parse(move.quantity));
}

function lineOf(move: GoodsMove, source: SourceDocument): Omit<MoveLine, 'warehouseId'> {
  const { line, productId, flow, value, undoes } = move;
  const sign = flow === 'in' ? 1n : -1n;
  return {
    _id: moveIdOf({ documentId: source.id, line }, source.cancellation),
    itemId: productId,
    quantity: sign * quantity.parse(move.quantity),
    booked: sign * money.parse(value ?? '0'),
    // A return to the supplier is a new trade and leaves at the average; a cancellation takes a mistake back.
    undoes:
      (flow === 'in' || source.cancellation) && undoes
        ? {
            moveId: moveIdOf(undoes),
            quantity: quantity.parse(undoes.quantity),
            undoneBefore: quantity.parse(undoes.undoneBefore),
          }
        : null,
  };
}
