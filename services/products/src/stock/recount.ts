import type { Reply, stockApi } from '@ta/contracts';
import { money, sumBy, type BusinessDate } from '@ta/domain';
import type { Context, Reader } from '@ta/service-kit';
import { Items, type ItemRecord } from '../catalogue/item.model';
import { Moves } from './move.model';

interface Recount {
  _id: string;
  quantity: bigint;
  value: bigint;
  valueToDate: bigint;
  lowestQuantity: bigint;
  hasWrongRunningFigure: boolean;
}

/** Adds the moves up afresh, trusting neither a product's stock nor the running figures stored with them. */
export function recountStock(
  ctx: Context,
  date: BusinessDate,
): Promise<Reply<typeof stockApi.getStockFigures>> {
  return ctx.snapshot(async (reader, head) => {
    const recounts = await recountMoves(reader, date);
    const byItem = new Map(recounts.map((recount) => [recount._id, recount]));
    const items = await reader.db(Items).find({}, { sort: { sortName: 1 }, omit: ['words'] });
    const namesWhere = (isAtFault: (item: ItemRecord, recount?: Recount) => boolean): string[] =>
      items.filter((item) => isAtFault(item, byItem.get(item._id))).map((item) => item.name);

    return {
      head,
      value: money.format(sumBy(recounts, (recount) => recount.valueToDate)),
      mismatched: namesWhere(
        ({ stock }, recount) =>
          stock.quantity !== (recount?.quantity ?? 0n) ||
          stock.value !== (recount?.value ?? 0n) ||
          recount?.hasWrongRunningFigure === true,
      ),
      negative: namesWhere((_, recount) => (recount?.lowestQuantity ?? 0n) < 0n),
    };
  });
}

function recountMoves(reader: Reader, date: BusinessDate): Promise<Recount[]> {
  const window = { documents: ['unbounded', 'current'] };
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
        lowestQuantity: { $min: { $toLong: '$runningQuantity' } },
        hasWrongRunningFigure: {
          $max: {
            $ne: [
              ['$runningQuantity', '$runningValue'],
              ['$after.quantity', '$after.value'],
            ],
          },
        },
      },
    },
  ]);
}
