import { StockClass, type Reply, type stockReportsApi, type ValuationQuery } from '@ta/contracts';
import { NO_STOCK, type BusinessDate, type StockPosition } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { endOfDay, hasMovesAfter, lastMovesBy, Moves } from '../stock/move.model';
import { Recosts } from '../stock/replay';
import { goodsMatching, sortRows, totalValueOf, type ValuedRow } from './valued-rows';

/** A product's stock on a past day stands on its last move by then, unless a replay has yet to reach that move. */
async function stocksAt(reader: Reader, date: BusinessDate): Promise<Map<string, StockPosition>> {
  const stocks = new Map([...(await lastMovesBy(reader, date))].map(([id, { after }]) => [id, after]));
  for (const { _id: itemId } of await reader.db(Recosts).find()) {
    const upToDate = { itemId, order: { $lt: endOfDay(date) } };
    stocks.set(itemId, await reader.db(Moves).sum(upToDate, { quantity: 'quantity', value: 'value' }));
  }
  return stocks;
}

export async function valueStock(
  reader: Reader,
  query: ValuationQuery,
  date: BusinessDate,
): Promise<ValuedRow[]> {
  const items = await reader.db(Items).find(goodsMatching(query), { omit: ['words'] });
  const earlier = items.some((item) => hasMovesAfter(item, date)) ? await stocksAt(reader, date) : null;
  const rows = items
    .map((item) => ({ item, ...(earlier ? (earlier.get(item._id) ?? NO_STOCK) : item.stock) }))
    .filter(({ quantity, value }) => quantity !== 0n || value !== 0n);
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
