import type { DocumentEffects, Envelope, GoodsMove, SourceDocument } from '@ta/contracts';
import { money, quantity } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { releaseHold } from '../holds/release-hold';
import { defaultWarehouseId } from '../warehouses/warehouse.model';
import { moveIdOf, type MoveLine } from './move.model';
import { recordMoves } from './record-moves';
import { repriceReceipts } from './reprice-receipts';

/** Makes the moves of an issued or a cancelled document. Goods that go out take the place of their hold. */
export async function applyDocument(
  tx: Transaction,
  document: DocumentEffects,
  { seq }: Envelope,
): Promise<void> {
  const { source, effectiveDate: date, goods, party, attemptId } = document;
  if (attemptId) await releaseHold(tx, attemptId, 'issued');
  if (!source) return;

  const heading = { source, date, partyName: party.name };
  const lines = goods.map((move) => lineOf(move, source, defaultWarehouseId(tx)));
  if (lines.length > 0) await recordMoves(tx, { ...heading, lines });
  await repriceReceipts(tx, heading, document.lines, seq);
}

function lineOf(move: GoodsMove, source: SourceDocument, warehouseId: string): MoveLine {
  const { line, productId, flow, value, undoes } = move;
  const sign = flow === 'in' ? 1n : -1n;
  return {
    _id: moveIdOf({ documentId: source.id, line }, source.cancellation),
    itemId: productId,
    warehouseId,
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
    repricedQuantity: null,
  };
}
