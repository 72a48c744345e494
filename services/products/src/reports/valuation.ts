import { StockClass, type Reply, type stockReportsApi, type ValuationQuery } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { Moves } from '../stock/move.model';
import { goodsMatching, sortRows, totalValueOf, type ValuedRow } from './valued-rows';

/** Adds the moves up, as reconciliation does, so that the report and the books rest on the same figures. */
export async function valueStock(
  reader: Reader,
  query: ValuationQuery,
  date: BusinessDate,
): Promise<ValuedRow[]> {
  const sums = await reader
    .db(Moves)
    .aggregate<Record<'quantity' | 'value', bigint | number> & { _id: string }>([
      { $match: { date: { $lte: date } } },
      { $group: { _id: '$itemId', quantity: { $sum: '$quantity' }, value: { $sum: '$value' } } },
      { $match: { $or: [{ quantity: { $ne: 0 } }, { value: { $ne: 0 } }] } },
    ]);
  const stocks = new Map(sums.map((sum) => [sum._id, sum]));
  const items = await reader.db(Items).find(goodsMatching(query), { omit: ['words'] });
  const rows = items.flatMap((item) => {
    const stock = stocks.get(item._id);
    return stock ? { item, quantity: BigInt(stock.quantity), value: BigInt(stock.value) } : [];
  });
  return sortRows(rows, query.sort);
}

export function totalsOf(rows: readonly ValuedRow[]): Reply<typeof stockReportsApi.getValuation>['totals'] {
  const categories = [...new Set(rows.map(({ item }) => item.category))];
  return {
    value: totalValueOf(rows),
    byClass: StockClass.options.flatMap((stockClass) => {
      const own = rows.filter(({ item }) => item.stockClass === stockClass);
      return own.length > 0 ? { stockClass, value: totalValueOf(own) } : [];
    }),
    byCategory: categories.map((category) => ({
      category,
      value: totalValueOf(rows.filter(({ item }) => item.category === category)),
    })),
  };
}
