import { costMoves, type StockPosition } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import type { CostReport } from './cost-report';
import { Moves, valuesUndoneBy } from './move.model';

const REPLAY_PAGE_SIZE = 500;

/** Costs a product's moves again from a point in its order, given its stock just before. Returns its stock at the end. */
export async function replayFrom(
  tx: Transaction,
  { itemId, order, stock }: { itemId: string; order: string; stock: StockPosition },
  corrections: CostReport,
): Promise<StockPosition> {
  let rest: { $gte: string } | { $gt: string } = { $gte: order };
  let reached = stock;
  for (;;) {
    const page = await tx
      .db(Moves)
      .find({ itemId, order: rest }, { sort: { order: 1 }, limit: REPLAY_PAGE_SIZE });
    const changes = [];
    for (const { move, value, after } of costMoves(reached, page, await valuesUndoneBy(tx, page))) {
      changes.push({ filter: { _id: move._id }, update: { $set: { value, after } } });
      if (value !== move.value) corrections.add(move, move.value - value);
      rest = { $gt: move.order };
      reached = after;
    }
    await tx.db(Moves).updateEach(changes);
    if (page.length < REPLAY_PAGE_SIZE) return reached;
  }
}
