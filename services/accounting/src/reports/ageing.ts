import { AgeingFigures, type Ageing, type AgeingSide, type bookReportsApi, type Input } from '@ta/contracts';
import { addDays, money, type BusinessDate } from '@ta/domain';
import type { Context, Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { OpenItems, openOn } from '../open-items/open-item.model';
import { partyNamer } from '../parties/party-copies';

type Figure = keyof AgeingFigures;
type Sums = Partial<Record<Figure, bigint | number>>;

const FIGURES = AgeingFigures.keyof().options;

export const SIDES = {
  receivable: { account: ACCOUNT.receivables, debts: 'debit', sign: 1 },
  payable: { account: ACCOUNT.payables, debts: 'credit', sign: -1 },
};

/** For each figure, the aggregation expression that says whether an open item counts in it. */
export function ageConditions(side: AgeingSide, date: BusinessDate): Record<Figure, object | true> {
  const { debts } = SIDES[side];
  const dueOver = (days: number): object => ({
    $and: [{ $eq: ['$side', debts] }, { $lt: ['$dueDate', addDays(date, -days)] }],
  });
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

/** Aggregation stages that total the open items by age, for each value of `groupBy`. */
async function byAge(reader: Reader, side: AgeingSide, date: BusinessDate, groupBy: string | null): Promise<object[]> {
  const { account, sign } = SIDES[side];
  const conditions = ageConditions(side, date);
  const sums = eachFigure((name) => ({
    $sum: { $cond: [conditions[name], { $multiply: ['$open', sign] }, 0] },
  }));
  return [...(await openOn(reader, account, date)), { $group: { _id: groupBy, ...sums } }];
}

function eachFigure<T>(valueOf: (name: Figure) => T): Record<Figure, T> {
  return Object.fromEntries(FIGURES.map((name) => [name, valueOf(name)])) as Record<Figure, T>;
}

const present = (sums: Sums = {}): AgeingFigures =>
  eachFigure((name) => money.format(BigInt(sums[name] ?? 0)));

export async function readAgeingTotals(
  reader: Reader,
  side: AgeingSide,
  date: BusinessDate,
): Promise<AgeingFigures> {
  const [sums] = await reader.db(OpenItems).aggregate<Sums>(await byAge(reader, side, date, null));
  return present(sums);
}

export async function readAgeing(
  ctx: Context,
  { side, date = ctx.today(), limit, cursor = '0' }: Input<typeof bookReportsApi.getAgeing>['query'],
): Promise<Ageing> {
  const skipped = Number(cursor);
  const sums = eachFigure((name) => ({ $sum: `$${name}` }));
  const [found] = await ctx
    .db(OpenItems)
    .aggregate<{ rows: (Sums & { _id: string })[]; totals: (Sums & { count: number })[] }>([
      ...(await byAge(ctx, side, date, '$partyId')),
      {
        $facet: {
          rows: [{ $sort: { overdue: -1, total: -1, _id: 1 } }, { $skip: skipped }, { $limit: limit }],
          totals: [{ $group: { _id: null, count: { $sum: 1 }, ...sums } }],
        },
      },
    ]);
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
