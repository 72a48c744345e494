import {
  INVENTORY_REPORT_DAYS,
  NO_GROUP,
  SHORT_COVER_DAYS,
  type DateSpan,
  type InventoryReport,
  type InventoryRow,
  type InventoryRowsQuery,
  type Period,
} from '@ta/contracts';
import {
  addDays,
  divideHalfUp,
  matchesSearch,
  money,
  quantity,
  sortKey,
  sumBy,
  type BusinessDate,
} from '@ta/domain';
import { MONTH_OF_TOTAL, type Reader } from '@ta/service-kit';
import { Products, ProductTotals, type Product } from '../projection/projection.model';
import { checkRowCount } from '../projection/sum-facts';
import { choosePeriod } from './choose-period';
import { earlierOf, lengthOf } from './periods';
import { classify, coverOf } from './ratios';
import { sortRows } from './sort-rows';

type Measured = 'quantity' | 'value' | 'usedQuantity' | 'usedValue' | 'valueDays';

/** `valueDays` adds up the value that stood at the end of each day of the period; the pace is measured over `days`. */
export type Holding = Record<Measured, bigint> &
  Pick<InventoryRow, 'abc' | 'pace' | 'coverDays'> & { product: Product; days: number };

/** Days that are still to come would water the pace down, so the period ends today at the latest. */
export function inventoryPeriodOf(query: Period, today: BusinessDate): DateSpan {
  const { from, to } = choosePeriod(query, today, INVENTORY_REPORT_DAYS);
  return { from, to: from > today ? to : earlierOf(to, today) };
}

function paceOf(product: Product, inStock: bigint, coverDays: number | null): InventoryRow['pace'] {
  if (coverDays === null) return inStock > 0n ? 'idle' : null;
  return coverDays < SHORT_COVER_DAYS && !product.archived ? 'short' : null;
}

async function readFirstDays(
  reader: Reader,
  period: DateSpan,
  ids: string[],
): Promise<Map<string, BusinessDate>> {
  if (ids.length === 0) return new Map();
  const rows = await ProductTotals.group<{ _id: string; since: BusinessDate }>(reader, {
    where: { productId: { $in: ids } },
    period,
    by: '$productId',
    daily: true,
    also: { since: { $min: '$period' } },
  });
  return new Map(rows.map(({ _id, since }) => [_id, since]));
}

/** Each product's figures at the end of a period, and the first day that it is known to have moved. */
async function sumByProduct(
  reader: Reader,
  period: DateSpan,
): Promise<(Record<Measured, bigint> & { _id: string; since: BusinessDate })[]> {
  const grouping = { where: { productId: { $ne: null } }, by: 'productId' };
  // `$toDate` would take the whole query out of MongoDB's quicker engine.
  const startDate = { $dateFromString: { dateString: { $concat: [MONTH_OF_TOTAL, '-01'] } } };
  const daysSinceTheFirst = {
    $dateDiff: { startDate, endDate: new Date(addDays(period.to, 1)), unit: 'day' },
  };
  const valueDays = { $subtract: [{ $multiply: ['$stockValue', daysSinceTheFirst] }, '$lateValue'] };
  const [before, within] = await Promise.all([
    ProductTotals.spread(reader, { ...grouping, period: { to: addDays(period.from, -1) } }),
    ProductTotals.spread(reader, { ...grouping, period, sums: { valueDays } }),
  ]);
  const [openings, changes] = [
    new Map(before.map((row) => [row._id, row])),
    new Map(within.map((row) => [row._id, row])),
  ];
  const ids = [...new Set([...openings.keys(), ...changes.keys()])];
  checkRowCount(ids);
  const firstDays = await readFirstDays(
    reader,
    period,
    ids.filter((id) => !openings.has(id)),
  );
  return ids.map((_id) => {
    const [opening, change] = [openings.get(_id), changes.get(_id)];
    const { stockQuantity, stockValue } = ProductTotals.addUp([opening ?? [], change ?? []].flat());
    return {
      _id,
      quantity: stockQuantity,
      value: stockValue,
      usedQuantity: change?.usedQuantity ?? 0n,
      usedValue: change?.usedValue ?? 0n,
      valueDays: (opening?.stockValue ?? 0n) * BigInt(lengthOf(period)) + (change?.valueDays ?? 0n),
      since: firstDays.get(_id) ?? period.from,
    };
  });
}

/** Every product that was in stock or used during the period, by name. */
export async function readHoldings(reader: Reader, period: DateSpan): Promise<Holding[]> {
  const sums = await sumByProduct(reader, period);
  const products = await reader.db(Products).mapByIds(sums.map(({ _id }) => _id));
  const held = sums.flatMap((row) => {
    const product = products.get(row._id);
    const counts = [row.quantity, row.value, row.usedQuantity, row.valueDays].some((sum) => sum !== 0n);
    return product && counts ? { ...row, product } : [];
  });
  const named = sortRows(held, 'name', { name: ({ product }) => sortKey(`${product.name} ${product.code}`) });
  const classes = classify(named.map(({ usedValue }) => usedValue));
  return named.map((row, index) => {
    // A new product's pace is measured from its first day.
    const days = Math.min(lengthOf(period), lengthOf({ from: row.since, to: period.to }));
    const coverDays = coverOf(row.quantity, row.usedQuantity, days);
    return {
      ...row,
      days,
      abc: classes[index] ?? 'C',
      coverDays,
      pace: paceOf(row.product, row.quantity, coverDays),
    };
  });
}

/** In hundredths. */
export function turnoverOf(
  { usedValue, valueDays }: Pick<Holding, 'usedValue' | 'valueDays'>,
  period: DateSpan,
): bigint | null {
  return usedValue > 0n && valueDays > 0n
    ? divideHalfUp(usedValue * BigInt(lengthOf(period)) * 100n, valueDays)
    : null;
}

export const formatTurnover = (hundredths: bigint | null): string | null =>
  hundredths === null ? null : money.format(hundredths);

export function groupOf(holdings: readonly Holding[]): InventoryReport['idle'] {
  return {
    count: holdings.length,
    value: money.format(sumBy(holdings, ({ value }) => value)),
    usedValue: money.format(sumBy(holdings, ({ usedValue }) => usedValue)),
  };
}

export interface InventoryRows {
  period: DateSpan;
  rows: InventoryRow[];
  totals: InventoryReport['idle'];
}

export async function readInventoryRows(
  reader: Reader,
  query: InventoryRowsQuery,
  today: BusinessDate,
): Promise<InventoryRows> {
  const period = inventoryPeriodOf(query, today);
  const holdings = (await readHoldings(reader, period)).filter(
    ({ product, abc, pace }) =>
      (!query.q || matchesSearch(`${product.name} ${product.code}`, query.q)) &&
      (!query.category || product.category === query.category) &&
      (!query.abc || abc === query.abc) &&
      (!query.pace || pace === query.pace),
  );
  const sorted = sortRows(holdings, query.sort, {
    name: ({ product }) => sortKey(product.name),
    value: ({ value }) => value,
    usedValue: ({ usedValue }) => usedValue,
    turnover: (holding) => turnoverOf(holding, period),
    coverDays: ({ coverDays }) => coverDays,
  });
  const rows = sorted.map(
    ({ product: { _id, code, name, unit, category }, abc, pace, coverDays, ...sums }) => ({
      productId: _id,
      code,
      name,
      unit,
      category: category === NO_GROUP ? null : category,
      quantity: quantity.format(sums.quantity),
      value: money.format(sums.value),
      usedQuantity: quantity.format(sums.usedQuantity),
      usedValue: money.format(sums.usedValue),
      turnover: formatTurnover(turnoverOf(sums, period)),
      coverDays,
      abc,
      pace,
    }),
  );
  return { period, rows, totals: groupOf(holdings) };
}
