import { formatNumber } from '@ta/domain';
import { conflict, type Filter, type Reader } from '@ta/service-kit';
import { Facts, type Fact, type Measure } from './projection.model';

const MAX_GROUPS = 50_000;

export type Sums<M extends Measure> = Record<M, bigint>;

interface Grouping<M extends string> {
  where: Filter<Fact>;
  /** An aggregation expression. */
  by: unknown;
  /** An expression for each sum. */
  sums: Record<M, unknown>;
  /** Other accumulators, which the caller types through `Extra`. */
  also?: object;
}

/** One row for each group, with exact sums. */
export async function sumFacts<M extends string, Extra = { _id: string | null }>(
  reader: Reader,
  { where, by, sums, also }: Grouping<M>,
): Promise<(Record<M, bigint> & Extra)[]> {
  const names = Object.keys(sums) as M[];
  const accumulators = Object.fromEntries(names.map((name) => [name, { $sum: sums[name] }]));
  const rows = await reader
    .db(Facts)
    .aggregate<Record<M, bigint | number>>([
      { $match: where },
      { $group: { _id: by, ...accumulators, ...also } },
      { $limit: MAX_GROUPS + 1 },
    ]);
  checkRowCount(rows);
  // The sum of a measure that no fact has is a plain zero.
  return rows.map((row) => ({
    ...row,
    ...Object.fromEntries(names.map((name) => [name, BigInt(row[name])])),
  })) as (Record<M, bigint> & Extra)[];
}

export function checkRowCount(rows: readonly unknown[]): void {
  if (rows.length <= MAX_GROUPS) return;
  throw conflict(
    'report/too-long',
    `Rapor en fazla ${formatNumber(String(MAX_GROUPS))} satır olabilir. Daha kısa bir dönem seçin.`,
  );
}
