import { StockRevalued, type DocumentEffects, type LineRef } from '@ta/contracts';
import { money, quantity, sumBy, type Money, type Quantity } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { readLock } from './month-lock';
import { draftMove, insertMoves, moveIdOf, Moves, orderOf, rightAfter, type MoveHeading } from './move.model';
import { standingAfter } from './record-moves';
import { recostFrom, replaySome } from './replay';

interface Difference {
  _id: string;
  receivedOn: LineRef;
  amount: Money;
  /** How many units it is about. Null for freight, which is about all that the receipt brought. */
  repriced: Quantity | null;
}

function differencesOf({ lines, landedCosts = [] }: DocumentEffects, { source }: MoveHeading): Difference[] {
  const sign = source.cancellation ? -1n : 1n;
  const inPrice = lines.flatMap(({ source: receivedOn, receivedValue, inLira, baseQuantity }, line) => {
    if (receivedValue === null || !receivedOn) return [];
    return {
      _id: moveIdOf({ documentId: source.id, line }, source.cancellation),
      receivedOn,
      amount: sign * (money.parse(inLira.net) - money.parse(receivedValue)),
      repriced: quantity.parse(baseQuantity),
    };
  });
  const freight = landedCosts.map(({ receivedOn, amount }, line) => ({
    _id: moveIdOf({ documentId: `${source.id}:freight`, line }, source.cancellation),
    receivedOn,
    amount: sign * money.parse(amount),
    repriced: null,
  }));
  return [...inPrice, ...freight].filter(({ amount }) => amount !== 0n);
}

/**
 * Corrects the value of goods that bore freight, or were invoiced at another price than they were received at.
 * The difference is a move without quantity right after the receipt, so later costs follow. A locked month never
 * changes: there it is dated like the invoice, and the share of the units already gone becomes cost of sales.
 */
export async function repriceReceipts(
  tx: Transaction,
  invoice: MoveHeading,
  document: DocumentEffects,
  seq: number,
): Promise<void> {
  const differences = differencesOf(document, invoice);
  if (differences.length === 0) return;
  const { source } = invoice;
  const receipts = await tx.db(Moves).mapByIds(differences.map(({ receivedOn }) => moveIdOf(receivedOn)));
  const isLocked = await readLock(tx);
  const items = await tx.db(Items).mapByIds([...receipts.values()].map((receipt) => receipt.itemId));

  const moves = differences.map(({ _id, receivedOn, amount, repriced }) => {
    const receipt = receipts.get(moveIdOf(receivedOn));
    const item = receipt && items.get(receipt.itemId);
    if (!item) throw new Error(`${source.number} invoices goods that were never received`);
    const { warehouseId, itemId } = receipt;
    const date = isLocked(receipt.date) ? invoice.date : receipt.date;
    item.moveCount += 1;
    const order = isLocked(receipt.date)
      ? orderOf(date, item.moveCount)
      : rightAfter(receipt.order, item.moveCount);
    const move = {
      ...draftMove({ ...invoice, date }, { _id, itemId, warehouseId, quantity: 0n, booked: amount }, order),
      repricedQuantity: repriced ?? receipt.quantity,
      isFreight: repriced === null,
      // The replay settles this, and reports whatever stock does not take.
      value: amount,
    };
    Object.assign(item, standingAfter(item, date, [move]));
    return move;
  });
  await insertMoves(tx, moves);
  await tx.db(Items).updateEach(
    [...items.values()].map(({ _id, stock, moveCount, lastMoveDate }) => ({
      filter: { _id },
      update: { $set: { stock, moveCount, lastMoveDate } },
    })),
  );

  const origin = { seq, date: invoice.date };
  for (const [date, ofDay] of Map.groupBy(moves, (move) => move.date)) {
    for (const [isFreight, alike] of Map.groupBy(ofDay, (move) => move.isFreight)) {
      const lines = alike.map(({ itemId, booked }) => ({ productId: itemId, amount: money.format(booked) }));
      const amount = money.format(sumBy(alike, (move) => move.booked));
      tx.emit(StockRevalued, { date, source, amount, lines, isFreight, origin });
    }
  }
  await recostFrom(tx, moves);
  await replaySome(tx);
}
