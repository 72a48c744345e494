import { costMoves, type Money } from '@ta/domain';
import { defineModel, field, type RecordOf, type Transaction } from '@ta/service-kit';
import * as z from 'zod';
import { Items } from '../catalogue/item.model';
import { CostReport } from './cost-report';
import { Moves, stockBefore, valuesUndoneBy, type MoveRecord } from './move.model';

export const RecostSettings = z.object({
  TA_RECOST_CHUNK: z.coerce.number().int().min(1).max(5000).default(1000),
  TA_RECOST_INTERVAL_MS: z.coerce.number().int().positive().default(1000),
});

/** One per product, under its id: the values and running figures of its moves are provisional `from` this order on. */
export const Recosts = defineModel('recosts', { from: field.text() }, [[{ from: 1 }]]);

export interface RecostStart {
  itemId: string;
  order: string;
}

export async function recostFrom(tx: Transaction, starts: RecostStart[]): Promise<void> {
  await tx.db(Recosts).updateEach(
    starts.map(({ itemId, order }) => ({
      filter: { _id: itemId },
      update: { $min: { from: order } },
      upsert: true,
    })),
  );
}

/** A batch of events shares one transaction, and so one allowance. */
const replayedIn = new WeakMap<Transaction, number>();

/**
 * Costs up to one chunk of provisional moves again and announces the differences; a job does the rest.
 * The earliest go first, so a component is settled before what is made from it.
 */
export async function replaySome(tx: Transaction): Promise<void> {
  const corrections = new CostReport({ correction: true });
  const chunk = tx.settings(RecostSettings).TA_RECOST_CHUNK;
  let replayed = replayedIn.get(tx) ?? 0;
  while (replayed < chunk) {
    const earliest = await tx.db(Recosts).findOne({}, { sort: { from: 1 } });
    if (!earliest) break;
    replayed += Math.max(1, await replayPage(tx, earliest, chunk - replayed, corrections));
  }
  replayedIn.set(tx, replayed);
  corrections.announce(tx);
}

async function replayPage(
  tx: Transaction,
  { _id: itemId, from }: RecordOf<typeof Recosts>,
  size: number,
  corrections: CostReport,
): Promise<number> {
  const page = await tx
    .db(Moves)
    .find({ itemId, order: { $gte: from } }, { sort: { order: 1 }, limit: size + 2 });
  // The halves of a transfer change together, or stock would part from the ledger until the next page.
  const [next] = page.splice(leavesOnTransfer(page[size - 1]) ? size + 1 : size);

  const changes = [];
  const fed = new Map<string, Money>();
  let gained = 0n;
  const opening = await stockBefore(tx, itemId, from);
  for (const { move, value, after } of costMoves(opening, page, await valuesUndoneBy(tx, page))) {
    changes.push({ filter: { _id: move._id }, update: { $set: { value, after } } });
    const gain = value - move.value;
    if (gain === 0n) continue;
    gained += gain;
    corrections.add(move, gain);
    if (move.feeds) fed.set(move.feeds, (fed.get(move.feeds) ?? 0n) - gain);
  }
  await tx.db(Moves).updateEach(changes);
  if (gained !== 0n) await addValue(tx, [[itemId, gained]]);
  if (next) await tx.db(Recosts).save({ _id: itemId, from: next.order });
  else await tx.db(Recosts).delete({ _id: itemId });
  if (fed.size > 0) await passOnToOutputs(tx, fed, corrections);
  return page.length;
}

const leavesOnTransfer = (move: MoveRecord | undefined): boolean =>
  move?.reason === 'transfer' && move.quantity < 0n;

/** What components gain in cost, their product gains in the same entry; its own later moves follow in turn. */
async function passOnToOutputs(
  tx: Transaction,
  fed: Map<string, Money>,
  corrections: CostReport,
): Promise<void> {
  const outputs = [...(await tx.db(Moves).mapByIds(fed.keys())).values()];
  const gainOf = ({ _id }: MoveRecord): Money => fed.get(_id) ?? 0n;
  for (const output of outputs) corrections.add(output, gainOf(output));
  await tx.db(Moves).updateEach(
    outputs.map((output) => ({
      filter: { _id: output._id },
      update: { $inc: { value: gainOf(output), 'worth.amount': gainOf(output) } },
    })),
  );
  await addValue(
    tx,
    outputs.map((output) => [output.itemId, gainOf(output)]),
  );
  await recostFrom(tx, outputs);
}

function addValue(tx: Transaction, gains: [itemId: string, gain: Money][]): Promise<void> {
  return tx
    .db(Items)
    .updateEach(gains.map(([_id, gain]) => ({ filter: { _id }, update: { $inc: { 'stock.value': gain } } })));
}
