import { costMoves, type BusinessDate, type StockPosition } from '@ta/domain';
import { newId, type Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { CostReport } from './cost-report';
import { endOfDay, hasMovesAfter, Moves, orderOf, stockAtEndOf, type MoveRecord } from './move.model';

const REPLAY_PAGE_SIZE = 500;

interface StockDocument extends Pick<MoveRecord, 'source' | 'date' | 'partyName'> {
  lines: Pick<MoveRecord, 'itemId' | 'warehouseId' | 'quantity' | 'value'>[];
}

/**
 * The one door into the stock ledger: costs a document's lines as the last moves of its day, replays
 * any later days, and announces the costs. Whatever goes out must have been held first.
 */
export async function recordMoves(tx: Transaction, { lines, ...document }: StockDocument): Promise<void> {
  const { date } = document;
  const items = await tx.db(Items).mapByIds(lines.map((line) => line.itemId));
  const costs = new CostReport({ correction: false });
  const corrections = new CostReport({ correction: true });
  const moves: MoveRecord[] = [];
  const itemChanges = [];

  for (const [itemId, itemLines] of Map.groupBy(lines, (line) => line.itemId)) {
    const item = items.get(itemId);
    if (!item) throw new Error(`${document.source.number} moves ${itemId}, which is not in the catalogue`);

    let { moveCount } = item;
    let stock = await stockAtEndOf(tx, item, date);
    for (const { move: line, value, after } of costMoves(stock, itemLines)) {
      const move = { ...document, ...line, _id: newId(), order: orderOf(date, ++moveCount), value, after };
      moves.push(move);
      if (move.quantity < 0n) costs.add(move, -value);
      stock = after;
    }

    const isBackdated = hasMovesAfter(item, date);
    if (isBackdated) stock = await replayAfter(tx, { itemId, date, stock }, corrections);
    const lastMoveDate = isBackdated ? item.lastMoveDate : date;
    itemChanges.push({ filter: { _id: itemId }, update: { $set: { stock, moveCount, lastMoveDate } } });
  }

  await tx.db(Moves).insert(...moves);
  await tx.db(Items).updateEach(itemChanges);
  costs.announce(tx);
  corrections.announce(tx);
}

/** Costs a product's moves after a day again, from its new stock on that day. Returns its stock at the end. */
async function replayAfter(
  tx: Transaction,
  { itemId, date, stock }: { itemId: string; date: BusinessDate; stock: StockPosition },
  corrections: CostReport,
): Promise<StockPosition> {
  let reached = { order: endOfDay(date), stock };
  for (;;) {
    const page = await tx
      .db(Moves)
      .find({ itemId, order: { $gt: reached.order } }, { sort: { order: 1 }, limit: REPLAY_PAGE_SIZE });
    const changes = [];
    for (const { move, value, after } of costMoves(reached.stock, page)) {
      changes.push({ filter: { _id: move._id }, update: { $set: { value, after } } });
      if (value !== move.value) corrections.add(move, move.value - value);
      reached = { order: move.order, stock: after };
    }
    await tx.db(Moves).updateEach(changes);
    if (page.length < REPLAY_PAGE_SIZE) return reached.stock;
  }
}
