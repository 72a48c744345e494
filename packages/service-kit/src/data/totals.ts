import type { Period } from '@ta/contracts';
import { sumBy, type BusinessDate } from '@ta/domain';
import type { Db } from 'mongodb';
import type { Reader, Transaction } from '../context';
import { defineModel, field, type Model } from './model';
import { objectOf } from './paths';
import type { Filter } from './read-store';
import { splitPeriod, widenPeriod } from './split-period';
import { TotalsChanges } from './totals-changes';

type Row = { _id: string } & Record<string, unknown>;

export type Tally<K extends string> = { count: number } & Record<K, bigint>;

interface Definition<T, K extends string> {
  /** The fields that the totals can be narrowed and grouped by. Each combination of values is a row. */
  by: readonly string[];
  /** The scaled fields to add up, as `{name: 'dotted.path'}`. */
  sums?: Record<K, string>;
  /** The field that begins with a record's business date. Without it there are no periods. */
  dated?: keyof T & string;
  /** How many of the first fields of `by` are in the index; one unless told. */
  indexed?: number;
}

interface Grouping<T> {
  where?: Filter<T>;
  period?: Period;
  /** An aggregation expression over the fields of `by`, and `$period`: a day, or a month where that is whole. */
  by: unknown;
  /** Reads whole months by the day too. */
  daily?: boolean;
  /** Other accumulators. */
  also?: object;
}

interface Spread<T, X extends string> {
  where?: Filter<T>;
  period: Period;
  /** One field of `by`. */
  by: string;
  /** Further expressions to add up. Each must give for a month what it gives for that month's days together. */
  sums?: Record<X, unknown>;
}

/** `$period`'s month, to group by. */
export const MONTH_OF_TOTAL = { $substrBytes: ['$period', 0, 7] };

/**
 * A model's counts and sums by day and by month, so that reading them costs the same however many records there are.
 * Whoever writes the records calls `add` in the same transaction. List `model` among the service's models.
 */
export class Totals<T extends { _id: string }, K extends string = never> {
  readonly model: Model<Row>;
  private readonly sums: [name: K, path: string][];

  constructor(
    private readonly source: Model<T>,
    collection: string,
    private readonly definition: Definition<T, K>,
  ) {
    const { by, sums = {}, indexed = 1 } = definition;
    this.sums = Object.entries(sums) as [K, string][];
    // Keys stand at the paths that they have in a record, so one filter fits both.
    const keys = objectOf(by.map((path) => [path, null]));
    const fields = {
      ...Object.fromEntries(Object.keys(keys).map((name) => [name, field.json()])),
      ...Object.fromEntries(this.sums.map(([name]) => [name, field.scaled()])),
      span: field.text<'day' | 'month'>(),
      period: field.text(),
      count: field.integer(),
    };
    const index = Object.fromEntries(
      ['span', 'period', ...by.slice(0, indexed)].map((path) => [path, 1 as const]),
    );
    this.model = { ...defineModel(collection, fields, [[index]]), isDerived: true };
  }

  /** A changed record is added as it is now, and removed as it was. */
  add(tx: Transaction, added: readonly T[], removed: readonly T[] = []): Promise<void> {
    const changes = this.changesIn(tx.companyId);
    for (const record of added) changes.count(record, 1);
    for (const record of removed) changes.count(record, -1);
    return tx.db(this.model).updateEach(changes.asUpdates());
  }

  /** For a migration: makes the rows afresh from the records, a company at a time. */
  async rebuild(db: Db): Promise<void> {
    const [records, rows] = [
      db.collection(this.source.collection),
      db.collection<Row>(this.model.collection),
    ];
    await rows.drop();
    for (const companyId of (await records.distinct('companyId')) as string[]) {
      const changes = this.changesIn(companyId);
      for await (const record of records.find({ companyId })) changes.count(record, 1);
      await rows.insertMany(changes.asRows());
    }
  }

  /** Matches the records that `sum` counts. */
  matching(where: Filter<T>, { from, to }: Period = {}): Filter<T> {
    const { dated } = this.definition;
    // "~" sorts after whatever follows the date.
    const range = { ...(from && { $gte: from }), ...(to && { $lt: `${to}~` }) };
    return dated && (from || to) ? { ...where, [dated]: range } : where;
  }

  /** Whether a filter names only fields that the totals are kept by. */
  covers(where: object): boolean {
    return Object.entries(where).every(([name, value]) =>
      name.startsWith('$')
        ? Array.isArray(value) && value.every((part: object) => this.covers(part))
        : this.definition.by.includes(name),
    );
  }

  /** Takes any filter: one that the totals do not cover is added up from the records. */
  async sum(reader: Reader, where: Filter<T> = {}, period: Period = {}): Promise<Tally<K>> {
    return this.addUp(await this.sumBy(reader, where, period, null));
  }

  /** Like `sum`, for each value of an expression over the fields of `by`. */
  sumBy(
    reader: Reader,
    where: Filter<T>,
    period: Period,
    by: unknown,
  ): Promise<(Tally<K> & { _id: unknown })[]> {
    return this.covers(where)
      ? this.group(reader, { where, period, by })
      : this.recountBy(reader, this.matching(where, period), by);
  }

  /** From the records alone. */
  async recount(reader: Reader, filter: Filter<T>): Promise<Tally<K>> {
    return this.addUp(await this.recountBy(reader, filter, null));
  }

  async group<Extra = { _id: string }>(
    reader: Reader,
    { where = {}, period = {}, by, daily = false, also }: Grouping<T>,
  ): Promise<(Tally<K> & Extra)[]> {
    const rows = (await this.read(reader, spansOf(period, daily), { where, by, also })) as (Row & Extra)[];
    return rows.filter((row) => row.count !== 0).map((row) => ({ ...row, ...this.tallyOf(row) }));
  }

  /**
   * Like `group`, where a day has hundreds of rows: most of a month is read as the month less its other days.
   * That takes two queries, so `reader` must be a snapshot.
   */
  async spread<X extends string = never>(
    reader: Reader,
    { where = {}, period, by, sums }: Spread<T, X>,
  ): Promise<(Tally<K | X> & { _id: string })[]> {
    // This today only chooses the quicker way, so no time zone or company clock bears on it.
    const { wide, excess } = widenPeriod(period, new Date().toISOString().slice(0, 10));
    const also = Object.fromEntries(Object.entries(sums ?? {}).map(([name, $sum]) => [name, { $sum }]));
    const grouping = { where, by: `$${by}`, also };
    const [rows, over] = await Promise.all([
      this.read(reader, spansOf(wide, false), grouping),
      this.read(
        reader,
        excess.flatMap((days) => spansOf(days, true)),
        grouping,
      ),
    ]);
    const overById = new Map(over.map((row) => [row._id, row]));
    const names = [...this.sums.map(([name]) => name), ...Object.keys(also)];
    return rows.flatMap((row) => {
      const less = overById.get(row._id);
      const net: Row = { _id: row._id, count: Number(row.count) - Number(less?.count ?? 0) };
      for (const name of names) net[name] = scaledAt(row, name) - scaledAt(less, name);
      return net.count === 0 ? [] : (net as Tally<K | X> & { _id: string });
    });
  }

  addUp(tallies: readonly Tally<K>[]): Tally<K> {
    const sums = this.sums.map(([name]) => [name, sumBy(tallies, (tally) => tally[name])]);
    const count = tallies.reduce((total, tally) => total + tally.count, 0);
    return { count, ...Object.fromEntries(sums) } as Tally<K>;
  }

  private changesIn(companyId: string): TotalsChanges {
    return new TotalsChanges(companyId, { ...this.definition, sums: this.sums });
  }

  private async read(reader: Reader, spans: object[], { where = {}, by, also }: Grouping<T>): Promise<Row[]> {
    if (!this.covers(where)) throw new Error(`${this.model.collection} are not kept by all of this filter`);
    if (spans.length === 0) return [];
    const names = ['count', ...this.sums.map(([name]) => name)];
    const sums = Object.fromEntries(names.map((name) => [name, { $sum: `$${name}` }]));
    return reader
      .db(this.model)
      .aggregate<Row>(
        [{ $match: { $and: [{ $or: spans }, where] } }, { $group: { _id: by, ...sums, ...also } }],
        { inMemory: true },
      );
  }

  private async recountBy(
    reader: Reader,
    filter: Filter<T>,
    by: unknown,
  ): Promise<(Tally<K> & { _id: unknown })[]> {
    const sums = Object.fromEntries(this.sums.map(([name, path]) => [name, { $sum: `$${path}` }]));
    const rows = await reader
      .db(this.source)
      .aggregate<Row>([{ $match: filter }, { $group: { _id: by, count: { $sum: 1 }, ...sums } }], {
        inMemory: true,
      });
    return rows.map((row) => ({ _id: row._id, ...this.tallyOf(row) }));
  }

  private tallyOf(row?: Row): Tally<K> {
    const tally: Record<string, number | bigint> = { count: Number(row?.count ?? 0) };
    for (const [name] of this.sums) tally[name] = scaledAt(row, name);
    return tally as Tally<K>;
  }
}

/** The sum of a field that no row has is a plain zero. */
const scaledAt = (row: Row | undefined, name: string): bigint =>
  BigInt((row?.[name] ?? 0) as bigint | number);

function spansOf(period: Period, daily: boolean): object[] {
  const between = (span: string, from = '', to: BusinessDate = '9'): object => ({
    span,
    period: { $gte: from, $lte: to },
  });
  if (daily) return [between('day', period.from, period.to)];
  const { months, days } = splitPeriod(period);
  return [between('month', ...months), ...days.map(({ from, to }) => between('day', from, to))];
}
