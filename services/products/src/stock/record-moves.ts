import { costMoves, sumBy, type BusinessDate, type Money, type StockPosition } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { restoreIfStocked } from '../catalogue/save-item';
import { levelsAfter } from '../warehouses/levels';
import { CostReport, type Conversion } from './cost-report';
import {
  draftMove,
  endOfDay,
  hasMovesAfter,
  insertMoves,
  orderOf,
  stockAtEndOf,
  valuesUndoneBy,
  type MoveHeading,
  type MoveLine,
  type MoveRecord,
} from './move.model';
import { recostFrom, Recosts, replaySome, type RecostStart } from './replay';

/**
 * The door through which goods move: costs a document's lines as the last moves of its day, announces
 * the costs, and starts a replay of any later days. Whatever goes out must have been held or checked first.
 * A line that others feed comes after them.
 */
export async function recordMoves(
  tx: Transaction,
  { lines, conversion, ...heading }: MoveHeading & { lines: MoveLine[]; conversion?: Conversion },
): Promise<void> {
  const { date } = heading;
  const items = await tx.db(Items).mapByIds(lines.map((line) => line.itemId));
  const replays = await tx.db(Recosts).mapByIds(items.keys());
  const costs = new CostReport({ correction: false, conversion });
  const moves: MoveRecord[] = [];
  const backdated: RecostStart[] = [];
  const itemChanges = [];

  const drafts = lines.map((line) => {
    const item = items.get(line.itemId);
    if (!item)
      throw new Error(`${heading.source.number} moves ${line.itemId}, which is not in the catalogue`);
    item.moveCount += 1;
    return { item, move: draftMove(heading, line, orderOf(date, item.moveCount)) };
  });
  const undone = await valuesUndoneBy(
    tx,
    drafts.map(({ move }) => move),
  );

  for (const [item, ofItem] of Map.groupBy(drafts, (draft) => draft.item)) {
    const own = ofItem.map(({ move }) => withComponents(move, moves));
    const opening = await openingStock(tx, item, date, own, replays.get(item._id)?.from);
    const costed = costMoves(opening, own, undone).map(({ move, value, after }) => ({
      ...move,
      value,
      after,
    }));
    for (const move of costed) if (!isPurchased(move)) costs.add(move, move.value - move.booked);
    moves.push(...costed);

    if (hasMovesAfter(item, date)) backdated.push({ itemId: item._id, order: endOfDay(date) });
    itemChanges.push({ filter: { _id: item._id }, update: { $set: standingAfter(item, date, costed) } });
  }

  await insertMoves(tx, moves);
  await tx.db(Items).updateEach(itemChanges);
  for (const { _id, archived } of items.values()) if (archived) await restoreIfStocked(tx, _id);
  costs.announce(tx);
  if (backdated.length === 0) return;
  await recostFrom(tx, backdated);
  await replaySome(tx);
}

/** A purchase is posted from its own document, and there is no cost to tell. */
const isPurchased = ({ quantity, undoes, worth }: MoveRecord): boolean => quantity > 0n && !undoes && !worth;

function withComponents(move: MoveRecord, earlier: MoveRecord[]): MoveRecord {
  if (move.reason !== 'produced' || !move.worth) return move;
  const consumed: Money = -sumBy(earlier, ({ feeds, value }) => (feeds === move._id ? value : 0n));
  return { ...move, worth: { ...move.worth, amount: move.worth.amount + consumed } };
}

/** Where a replay has yet to reach the day, any plausible position will do: it corrects these moves too. */
async function openingStock(
  tx: Transaction,
  item: ItemRecord,
  date: BusinessDate,
  moves: MoveRecord[],
  replayedUpTo: string | undefined,
): Promise<StockPosition> {
  const stock = await stockAtEndOf(tx, item, date);
  if (replayedUpTo === undefined || replayedUpTo >= endOfDay(date)) return stock;
  const outgoing = -sumBy(moves, ({ quantity }) => (quantity < 0n ? quantity : 0n));
  return {
    quantity: stock.quantity > outgoing ? stock.quantity : outgoing,
    value: stock.value > 0n ? stock.value : 0n,
  };
}

/** A product's stock is always the sum of its moves, even halfway through a replay. */
export function standingAfter(
  item: ItemRecord,
  date: BusinessDate,
  moves: MoveRecord[],
): Pick<ItemRecord, 'stock' | 'levels' | 'moveCount' | 'lastMoveDate'> {
  return {
    stock: {
      quantity: item.stock.quantity + sumBy(moves, (move) => move.quantity),
      value: item.stock.value + sumBy(moves, (move) => move.value),
    },
    levels: levelsAfter(item.levels, moves),
    moveCount: item.moveCount,
    lastMoveDate: hasMovesAfter(item, date) ? item.lastMoveDate : date,
  };
}
