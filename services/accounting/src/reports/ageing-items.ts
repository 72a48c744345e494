import type { AgeingItems, bookReportsApi, Input } from '@ta/contracts';
import { money, type Money } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { OLDEST_DUE_FIRST, openAsOf, OpenItems } from '../open-items/open-item.model';
import { partyNamer } from '../parties/party-copies';
import { ageConditions, SIDES } from './ageing';

interface Found {
  rows: { _id: string; open: Money }[];
  totals: { count: number; open: Money }[];
}

/** The documents behind one figure of the ageing, each with what was open of it on that date. */
export async function readAgeingItems(
  ctx: Context,
  query: Input<typeof bookReportsApi.listAgeingItems>['query'],
): Promise<AgeingItems> {
  const { side, date = ctx.today(), age, partyId, limit, cursor = '0' } = query;
  const [{ account, sign }, skipped] = [SIDES[side], Number(cursor)];
  const [found] = await ctx.db(OpenItems).aggregate<Found>([
    ...(partyId ? [{ $match: { partyId } }] : []),
    ...openAsOf(account, date),
    { $match: { $expr: ageConditions(side, date)[age] } },
    {
      $facet: {
        rows: [{ $sort: OLDEST_DUE_FIRST }, { $skip: skipped }, { $limit: limit }],
        totals: [{ $group: { _id: null, count: { $sum: 1 }, open: { $sum: '$open' } } }],
      },
    },
  ]);
  const { rows = [], totals: [{ count, open } = { count: 0, open: 0n }] = [] } = found ?? {};
  const records = await ctx.db(OpenItems).mapByIds(rows.map(({ _id }) => _id));
  const nameOf = await partyNamer(ctx, [...new Set([...records.values()].map((item) => item.partyId))]);
  const owed = (amount: Money): string => money.format(BigInt(sign) * amount);
  return {
    items: rows.flatMap((row) => {
      const item = records.get(row._id);
      if (!item) return [];
      const { _id: id, source, dueDate } = item;
      return { id, source, date: item.date, dueDate, partyName: nameOf(item.partyId), open: owed(row.open) };
    }),
    total: count,
    next: skipped + limit < count ? String(skipped + limit) : null,
    open: owed(open),
  };
}
