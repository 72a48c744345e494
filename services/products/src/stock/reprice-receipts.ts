import { StockRevalued, type DocumentLine, type LineRef } from '@ta/contracts';
import { money, monthOf, NO_STOCK, quantity, sumBy, type Money, type Quantity } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { CostReport } from './cost-report';
import { readLockedThrough } from './month-lock';
import {
  hasMovesAfter,
  moveIdOf,
  Moves,
  orderOf,
  rightAfter,
  stockBefore,
  type MoveRecord,
} from './move.model';
import type { MoveHeading } from './record-moves';
import { replayFrom } from './replay';

interface Difference {
  line: number;
  receivedOn: LineRef;
  amount: Money;
  quantity: Quantity;
}

function differencesOf(lines: DocumentLine[], { source }: MoveHeading): Difference[] {
  const sign = source.cancellation ? -1n : 1n;
  return lines.flatMap(({ source: receivedOn, receivedValue, inLira, baseQuantity }, line) => {
    if (receivedValue === null || !receivedOn) return [];
    const amount = sign * (money.parse(inLira.net) - money.parse(receivedValue));
    return amount === 0n ? [] : [{ line, receivedOn, amount, quantity: quantity.parse(baseQuantity) }];
  });
}

/**
 * Corrects the value of goods that were invoiced at another price than they were received at. The difference is
 * a move without quantity right after the receipt, so later costs follow. A locked month never changes: there
 * it is dated like the invoice, and the share of the units already gone becomes cost of sales.
 */
export async function repriceReceipts(
  tx: Transaction,
  invoice: MoveHeading,
  lines: DocumentLine[],
  seq: number,
): Promise<void> {
  const differences = differencesOf(lines, invoice);
  if (differences.length === 0) return;
  const { source } = invoice;
  const receipts = await tx.db(Moves).mapByIds(differences.map(({ receivedOn }) => moveIdOf(receivedOn)));
  const lockedThrough = await readLockedThrough(tx);
  const items = await tx.db(Items).mapByIds([...receipts.values()].map((receipt) => receipt.itemId));

  const moves = differences.map((difference): MoveRecord => {
    const receipt = receipts.get(moveIdOf(difference.receivedOn));
    const item = receipt && items.get(receipt.itemId);
    if (!item) throw new Error(`${source.number} invoices goods that were never received`);
    const isLocked = lockedThrough !== null && monthOf(receipt.date) <= lockedThrough;
    const date = isLocked ? invoice.date : receipt.date;
    item.moveCount += 1;
    if (!hasMovesAfter(item, date)) item.lastMoveDate = date;
    return {
      ...invoice,
      _id: moveIdOf({ documentId: source.id, line: difference.line }, source.cancellation),
      itemId: item._id,
      warehouseId: receipt.warehouseId,
      date,
      order: isLocked ? orderOf(date, item.moveCount) : rightAfter(receipt.order, item.moveCount),
      quantity: 0n,
      booked: difference.amount,
      undoes: null,
      repricedQuantity: difference.quantity,
      // The replay below settles these two, and reports whatever stock does not take.
      value: difference.amount,
      after: NO_STOCK,
    };
  });
  await tx.db(Moves).insert(...moves);

  for (const [date, ofDay] of Map.groupBy(moves, (move) => move.date)) {
    const amount = money.format(sumBy(ofDay, (move) => move.booked));
    tx.emit(StockRevalued, { date, source, amount, origin: { seq, date: invoice.date } });
  }

  const corrections = new CostReport({ correction: true });
  for (const { _id: itemId, moveCount, lastMoveDate } of items.values()) {
    const [order = ''] = moves.flatMap((move) => (move.itemId === itemId ? move.order : [])).sort();
    const before = await stockBefore(tx, itemId, order);
    const stock = await replayFrom(tx, { itemId, order, stock: before }, corrections);
    await tx.db(Items).update({ _id: itemId }, { $set: { stock, moveCount, lastMoveDate } });
  }
  corrections.announce(tx);
}
