import { addDays, daysBetween, monthOf } from '@ta/domain';
import { today, type Shop } from '../support/shop';
import { roundCopier } from './copy-round';
import {
  collectionOf,
  insertAll,
  isTotals,
  PATTERN,
  type Databases,
  type Pattern,
  type Records,
} from './pattern';

const ROUNDS_AT_ONCE = 20;
const NEVER_PAID_ONE_IN = 49;

type Numbering = { _id: string; prefix: string; runs: { prefix: string; year: number; next: number }[] };

async function readLastNumbers(databases: Databases, companyId: string, pattern: Pattern) {
  const counters = await collectionOf(databases, 'accounting.counters').find({ companyId }).toArray();
  const numberings = await collectionOf(databases, 'sales.numberings')
    .find<Numbering>({ companyId })
    .toArray();
  return new Map([
    ...counters.map(({ _id, value }) => [_id.split(':')[1], value as number] as const),
    ...numberings.flatMap(({ runs }) =>
      runs.map(({ prefix, year, next }) => [prefix + year, next - 1] as const),
    ),
    [`TED${pattern.date.slice(0, 4)}`, 1],
  ]);
}

async function saveLastNumbers(databases: Databases, companyId: string, lastNumbers: Map<string, number>) {
  const [numberings, counters] = [
    collectionOf(databases, 'sales.numberings'),
    collectionOf(databases, 'accounting.counters'),
  ];
  const ofSales = await numberings.find<Numbering>({ companyId }).toArray();
  for (const { _id, prefix } of ofSales) {
    const runs = [...lastNumbers]
      .filter(([series]) => series.startsWith(prefix))
      .map(([series, last]) => ({
        prefix,
        year: Number(series.slice(3)),
        first: 1,
        next: last + 1,
        latestDate: null,
      }));
    await numberings.updateOne({ _id }, { $set: { runs } });
  }
  for (const [series, value] of lastNumbers) {
    if (ofSales.some(({ prefix }) => series.startsWith(prefix))) continue;
    await counters.replaceOne({ _id: `${companyId}:${series}` }, { companyId, value }, { upsert: true });
  }
}

/** A copy's days need not fall in months as the pattern's did, so its months are made from its days. */
function withItsMonth(row: Records[string][number]) {
  if (row.span !== 'day') return row.span === 'month' ? [] : [row];
  const [day, period] = [row.period as string, monthOf(row.period as string)];
  return [row, { ...row, _id: (row._id as string).replace(day, period), span: 'month', period }];
}

function addTo(totals: Map<unknown, Records[string][number]>, row: Records[string][number]) {
  const earlier = totals.get(row._id);
  if (!earlier) return void totals.set(row._id, row);
  for (const [name, value] of Object.entries(row)) {
    if (name === 'count' || (typeof value === 'bigint' && name !== 'rate'))
      (earlier[name] as number) += value as number;
  }
}

/** Repeats the pattern evenly from its own day until yesterday, up to so many sales invoices. */
export async function growTrade(databases: Databases, shop: Shop, pattern: Pattern, invoices: number) {
  const { companyId } = shop.owner.me;
  const lastNumbers = await readLastNumbers(databases, companyId, pattern);
  const copyRound = roundCopier(shop, pattern, lastNumbers);
  const names = Object.keys(pattern.paid);
  const totals = new Map<string, Map<unknown, Records[string][number]>>();
  for (const name of names.filter(isTotals)) {
    const stored = await collectionOf(databases, name).find({ companyId }).toArray();
    totals.set(name, new Map(stored.map((row) => [row._id, row])));
  }

  const [rounds, days] = [invoices / PATTERN.sales, daysBetween(pattern.date, today())];
  let inserting: Promise<unknown> = Promise.resolve();
  for (let first = 1; first < rounds; first += ROUNDS_AT_ONCE) {
    const copies = Array.from({ length: Math.min(ROUNDS_AT_ONCE, rounds - first) }, (_, index) => {
      const round = first + index;
      const day = Math.floor((round * days) / rounds);
      const isPaid = day + PATTERN.paidAfter < days && round % NEVER_PAID_ONE_IN !== 0;
      return copyRound(round, addDays(pattern.date, day), isPaid);
    });
    const recordsOf = (name: string) => copies.flatMap((copy) => copy[name]);
    for (const [name, rows] of totals)
      for (const row of recordsOf(name).flatMap(withItsMonth)) addTo(rows, row);
    // The next rounds are copied while MongoDB stores these.
    await inserting;
    inserting = Promise.all(
      names.map((name) => !isTotals(name) && insertAll(databases, name, recordsOf(name))),
    );
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await inserting;

  for (const [name, rows] of totals) {
    await collectionOf(databases, name).deleteMany({ companyId });
    await insertAll(databases, name, [...rows.values()]);
  }
  await saveLastNumbers(databases, companyId, lastNumbers);
  await collectionOf(databases, 'products.items').updateMany(
    { companyId },
    { $set: { moveCount: (rounds + 2) * PATTERN.sales, lastMoveDate: addDays(today(), -1) } },
  );
}
