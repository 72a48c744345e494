import type { Ageing, AgeingFigures, AgeingSide, bookReportsApi, Input } from '@ta/contracts';
import { addDays, money, type BusinessDate } from '@ta/domain';
import type { Context, Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { DueTotals, OpenItems, openOn, standsAsOf } from '../open-items/open-item.model';
import { partyNamer } from '../parties/party-copies';

type Figure = keyof AgeingFigures;

export const SIDES = {
  receivable: { account: ACCOUNT.receivables, debts: 'debit', sign: 1 },
  payable: { account: ACCOUNT.payables, debts: 'credit', sign: -1 },
} as const;

const isLate = (side: AgeingSide, date: BusinessDate, byDays: number): object => ({
  $and: [{ $lt: ['$dueDate', addDays(date, -byDays)] }, { $eq: ['$side', SIDES[side].debts] }],
});

/** For each figure, the aggregation expression that says whether an open item counts in it. */
export function ageConditions(side: AgeingSide, date: BusinessDate): Record<Figure, object | true> {
  const dueOver = (days: number): object => isLate(side, date, days);
  const between = (over: number, upTo: number): object => ({
    $and: [dueOver(over), { $not: dueOver(upTo) }],
  });
  return {
    total: true,
    overdue: dueOver(0),
    notDue: { $not: dueOver(0) },
    days1To30: between(0, 30),
    days31To60: between(30, 60),
    days61To90: between(60, 90),
    over90Days: dueOver(90),
  };
}

/** The figures that are added up; the others follow from them. */
const LATE_BY = { overdue: 0, over30Days: 30, over60Days: 60, over90Days: 90 };
const SUMMED = ['total', 'overdue', 'over30Days', 'over60Days', 'over90Days'] as const;
type Sums = Partial<Record<(typeof SUMMED)[number], bigint | number>>;

/** Aggregation stages that total the open items by age, for each value of `groupBy`. */
async function byAge(
  reader: Reader,
  side: AgeingSide,
  date: BusinessDate,
  groupBy: string | null,
): Promise<object[]> {
  const { account, sign } = SIDES[side];
  const owed = sign === 1 ? '$open' : { $multiply: ['$open', sign] };
  const sums = Object.entries(LATE_BY).map(([name, days]): [string, object] => [
    name,
    { $sum: { $cond: [isLate(side, date, days), owed, null] } },
  ]);
  const $group = { _id: groupBy, total: { $sum: owed }, ...Object.fromEntries(sums) };
  return [...(await openOn(reader, account, date)), { $group }];
}

function present(sums: Sums = {}): AgeingFigures {
  const between = (wider: keyof Sums, narrower?: keyof Sums): string =>
    money.format(BigInt(sums[wider] ?? 0) - BigInt((narrower && sums[narrower]) ?? 0));
  return {
    total: between('total'),
    overdue: between('overdue'),
    notDue: between('total', 'overdue'),
    days1To30: between('overdue', 'over30Days'),
    days31To60: between('over30Days', 'over60Days'),
    days61To90: between('over60Days', 'over90Days'),
    over90Days: between('over90Days'),
  };
}

export async function readOwed(
  reader: Reader,
  side: AgeingSide,
  date: BusinessDate,
): Promise<Pick<AgeingFigures, 'total' | 'overdue'>> {
  const { account, debts, sign } = SIDES[side];
  async function addUp(): Promise<Sums | undefined> {
    if (!(await standsAsOf(reader, account, date)))
      return (
        await reader.db(OpenItems).aggregate<Sums>(await byAge(reader, side, date, null), { inMemory: true })
      )[0];
    const [all, late] = await Promise.all([
      DueTotals.sum(reader, { account }),
      DueTotals.sum(reader, { account, side: debts }, { to: addDays(date, -1) }),
    ]);
    return { total: BigInt(sign) * all.open, overdue: BigInt(sign) * late.open };
  }
  const { total, overdue } = present(await addUp());
  return { total, overdue };
}

export async function readAgeing(
  ctx: Context,
  { side, date = ctx.today(), limit, cursor = '0' }: Input<typeof bookReportsApi.getAgeing>['query'],
): Promise<Ageing> {
  const skipped = Number(cursor);
  const sums = Object.fromEntries(SUMMED.map((name) => [name, { $sum: `$${name}` }]));
  const [found] = await ctx.report(async (reader) =>
    reader
      .db(OpenItems)
      .aggregate<{ rows: (Sums & { _id: string })[]; totals: (Sums & { count: number })[] }>(
        [
          ...(await byAge(reader, side, date, '$partyId')),
          {
            $facet: {
              rows: [{ $sort: { overdue: -1, total: -1, _id: 1 } }, { $skip: skipped }, { $limit: limit }],
              totals: [{ $group: { _id: null, count: { $sum: 1 }, ...sums } }],
            },
          },
        ],
        { inMemory: true },
      ),
  );
  const { rows = [], totals: [totals] = [] } = found ?? {};
  const partyIds = rows.map((row) => row._id);
  const nameOf = await partyNamer(ctx, partyIds);
  const partyCount = totals?.count ?? 0;
  return {
    date,
    ...present(totals),
    rows: rows.map((row) => ({ partyId: row._id, partyName: nameOf(row._id), ...present(row) })),
    partyCount,
    next: skipped + limit < partyCount ? String(skipped + limit) : null,
  };
}
