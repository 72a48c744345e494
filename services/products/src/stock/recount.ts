import type { Reply, stockApi } from '@ta/contracts';
import { compareTurkish, money, sumBy, type BusinessDate } from '@ta/domain';
import type { Context, Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { levelsAfter } from '../warehouses/levels';
import { Moves } from './move.model';
import { Recosts } from './replay';

interface Recount {
  _id: string;
  quantity: bigint;
  value: bigint;
  valueToDate: bigint;
  /** The order of the first move whose running figures are not the sum so far. */
  firstWrong: string | null;
}

interface ShelfRecount {
  itemId: string;
  warehouseId: string;
  quantity: bigint;
  lowestQuantity: bigint;
}

/** Adds the moves up afresh, trusting neither a product's stock nor the running figures stored with them. */
export function recountStock(
  ctx: Context,
  date: BusinessDate,
): Promise<Reply<typeof stockApi.getStockFigures>> {
  return ctx.snapshot(async (reader, head) => {
    const recounts = await recountMoves(reader, date);
    const byItem = new Map(recounts.map((recount) => [recount._id, recount]));
    const shelves = Map.groupBy(await recountShelves(reader), (shelf) => shelf.itemId);
    const replays = new Map((await reader.db(Recosts).find()).map(({ _id, from }) => [_id, from]));
    const mismatched: string[] = [];
    const negative: string[] = [];
    // A batch at a time, since reading a large catalogue at once would keep every other request waiting.
    for await (const item of reader.db(Items).each({}, ['words'])) {
      const [recount, own = []] = [byItem.get(item._id), shelves.get(item._id)];
      const isMismatched =
        item.stock.quantity !== (recount?.quantity ?? 0n) ||
        item.stock.value !== (recount?.value ?? 0n) ||
        isSettled(recount?.firstWrong, replays.get(item._id)) ||
        !hasLevels(item, own);
      if (isMismatched) mismatched.push(item.name);
      if (own.some((shelf) => shelf.lowestQuantity < 0n)) negative.push(item.name);
    }

    return {
      head,
      value: money.format(sumBy(recounts, (recount) => recount.valueToDate)),
      mismatched: mismatched.sort(compareTurkish),
      negative: negative.sort(compareTurkish),
    };
  });
}

/** Running figures that a replay has yet to reach are expected to be off. */
const isSettled = (order: string | null | undefined, replayFrom: string | undefined): boolean =>
  order != null && (replayFrom === undefined || order < replayFrom);

function hasLevels({ levels }: ItemRecord, shelves: ShelfRecount[]): boolean {
  const taken = shelves.map(({ warehouseId, quantity }) => ({ warehouseId, quantity: -quantity }));
  return levelsAfter(levels, taken).length === 0;
}

const window = { documents: ['unbounded', 'current'] };

/** A warehouse at a time, so that each product's moves come from the index already in order. */
async function recountShelves(reader: Reader): Promise<ShelfRecount[]> {
  const moves = reader.db(Moves);
  const warehouses = await moves.aggregate<{ _id: string }>([{ $group: { _id: '$warehouseId' } }], {
    inMemory: true,
  });
  const shelves: ShelfRecount[][] = [];
  for (const { _id: warehouseId } of warehouses) {
    const running = { $sum: '$quantity', window };
    const lowestQuantity = { $min: { $toLong: '$running' } };
    shelves.push(
      await moves.aggregate<ShelfRecount>([
        { $match: { warehouseId } },
        { $setWindowFields: { partitionBy: '$itemId', sortBy: { order: 1 }, output: { running } } },
        { $group: { _id: '$itemId', quantity: { $sum: '$quantity' }, lowestQuantity } },
        { $set: { itemId: '$_id', warehouseId: { $literal: warehouseId } } },
      ]),
    );
  }
  return shelves.flat();
}

function recountMoves(reader: Reader, date: BusinessDate): Promise<Recount[]> {
  const isWrong = {
    $ne: [
      ['$runningQuantity', '$runningValue'],
      ['$after.quantity', '$after.value'],
    ],
  };
  return reader.db(Moves).aggregate<Recount>([
    {
      $setWindowFields: {
        partitionBy: '$itemId',
        sortBy: { order: 1 },
        output: { runningQuantity: { $sum: '$quantity', window }, runningValue: { $sum: '$value', window } },
      },
    },
    {
      $group: {
        _id: '$itemId',
        quantity: { $sum: '$quantity' },
        value: { $sum: '$value' },
        valueToDate: { $sum: { $cond: [{ $lte: ['$date', date] }, '$value', 0n] } },
        firstWrong: { $min: { $cond: [isWrong, '$order', null] } },
      },
    },
  ]);
}
