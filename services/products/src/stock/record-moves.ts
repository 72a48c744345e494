import { costMoves } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { CostReport } from './cost-report';
import {
  endOfDay,
  hasMovesAfter,
  Moves,
  orderOf,
  stockAtEndOf,
  valuesUndoneBy,
  type MoveLine,
  type MoveRecord,
} from './move.model';
import { replayFrom } from './replay';

export type MoveHeading = Pick<MoveRecord, 'source' | 'date' | 'partyName'>;

/**
 * The door through which goods move: costs a document's lines as the last moves of its day, replays
 * any later days, and announces the costs. Whatever goes out must have been held first.
 */
export async function recordMoves(
  tx: Transaction,
  { lines, ...document }: MoveHeading & { lines: MoveLine[] },
): Promise<void> {
  const { date } = document;
  const items = await tx.db(Items).mapByIds(lines.map((line) => line.itemId));
  const undone = await valuesUndoneBy(tx, lines);
  const costs = new CostReport({ correction: false });
  const corrections = new CostReport({ correction: true });
  const moves: MoveRecord[] = [];
  const itemChanges = [];

  for (const [itemId, itemLines] of Map.groupBy(lines, (line) => line.itemId)) {
    const item = items.get(itemId);
    if (!item) throw new Error(`${document.source.number} moves ${itemId}, which is not in the catalogue`);

    let { moveCount } = item;
    let stock = await stockAtEndOf(tx, item, date);
    for (const { move: line, value, after } of costMoves(stock, itemLines, undone)) {
      const move = { ...document, ...line, order: orderOf(date, ++moveCount), value, after };
      moves.push(move);
      if (move.quantity < 0n || move.undoes) costs.add(move, move.booked - value);
      stock = after;
    }

    const isBackdated = hasMovesAfter(item, date);
    if (isBackdated) stock = await replayFrom(tx, { itemId, order: endOfDay(date), stock }, corrections);
    const lastMoveDate = isBackdated ? item.lastMoveDate : date;
    itemChanges.push({ filter: { _id: itemId }, update: { $set: { stock, moveCount, lastMoveDate } } });
  }

  await tx.db(Moves).insert(...moves);
  await tx.db(Items).updateEach(itemChanges);
  costs.announce(tx);
  corrections.announce(tx);
}
