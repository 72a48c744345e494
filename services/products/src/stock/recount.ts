import type { Reply, stockApi } from '@ta/contracts';
import { money, sumBy, type BusinessDate } from '@ta/domain';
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
    const items = await reader.db(Items).find({}, { sort: { sortName: 1 }, omit: ['words'] });
    const namesWhere = (isAtFault: (item: ItemRecord, recount?: Recount) => boolean): string[] =>
      items.filter((item) => isAtFault(item, byItem.get(item._id))).map((item) => item.name);

    return {
      head,
      value: money.format(sumBy(recounts, (recount) => recount.valueToDate)),
      mismatched: namesWhere(
        (item, recount) =>
          item.stock.quantity !== (recount?.quantity ?? 0n) ||
          item.stock.value !== (recount?.value ?? 0n) ||
          isSettled(recount?.firstWrong, replays.get(item._id)) ||
          !hasLevels(item, shelves.get(item._id)),
      ),
      negative: namesWhere(
        ({ _id }) => shelves.get(_id)?.some((shelf) => shelf.lowestQuantity < 0n) === true,
      ),
    };
  });
}

/** Running figures that a replay has yet to reach are expected to be off. */
const isSettled = (order: string | null | undefined, replayFrom: string | undefined): boolean =>
  order != null && (replayFrom === undefined || order < replayFrom);

function hasLevels({ levels }: ItemRecord, shelves: ShelfRecount[] = []): boolean {
  const taken = shelves.map(({ warehouseId, quantity }) => ({ warehouseId, quantity: -quantity }));
  return levelsAfter(levels, taken).length === 0;
}

const window = { documents: ['unbounded', 'current'] };

function recountShelves(reader: Reader): Promise<ShelfRecount[]> {
  const shelf = { itemId: '$itemId', warehouseId: '$warehouseId' };
  return reader.db(Moves).aggregate<ShelfRecount>([
    {
      $setWindowFields: {
        partitionBy: shelf,
        sortBy: { order: 1 },
        output: { running: { $sum: '$quantity', window } },
      },
    },
    {
      $group: {
        _id: shelf,
        quantity: { $sum: '$quantity' },
        lowestQuantity: { $min: { $toLong: '$running' } },
      },
    },
    { $set: { itemId: '$_id.itemId', warehouseId: '$_id.warehouseId' } },
  ]);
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
