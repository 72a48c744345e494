import { SALES_REPORT_DAYS, type DateSpan, type SalesFigures, type SalesFilter } from '@ta/contracts';
import { money, sumBy, type BusinessDate } from '@ta/domain';
import type { Filter, Reader } from '@ta/service-kit';
import { FACT_TOTALS, Products, type Fact } from '../projection/projection.model';
import { checkRowCount, sumFacts, type Sums } from '../projection/sum-facts';
import { choosePeriod } from './choose-period';
import { priorOf, splitPeriod } from './periods';
import { formatShare, shareOf } from './ratios';

export const SALES_SUMS = {
  net: '$net',
  returned: '$returned',
  cost: '$cost',
  soldQuantity: '$soldQuantity',
  usedQuantity: '$usedQuantity',
};
export type SalesSums = Sums<keyof typeof SALES_SUMS>;

export const profitOf = ({ net, cost }: SalesSums): bigint => net - cost;

export function totalOf(rows: readonly SalesSums[]): SalesSums {
  const total = (measure: keyof SalesSums): bigint => sumBy(rows, (row) => row[measure]);
  return {
    net: total('net'),
    returned: total('returned'),
    cost: total('cost'),
    soldQuantity: total('soldQuantity'),
    usedQuantity: total('usedQuantity'),
  };
}

export function presentFigures(sums: SalesSums): SalesFigures {
  return {
    net: money.format(sums.net),
    returned: money.format(sums.returned),
    cost: money.format(sums.cost),
    profit: money.format(profitOf(sums)),
    margin: formatShare(shareOf(profitOf(sums), sums.net)),
  };
}

/** The sales that a report is about. */
export interface Selection {
  period: DateSpan;
  prior: DateSpan;
  today: BusinessDate;
  where: Filter<Fact>;
}

export async function selectSales(
  reader: Reader,
  filter: SalesFilter,
  today: BusinessDate,
): Promise<Selection> {
  const { partyId, sellerId, productId, category } = filter;
  const period = choosePeriod(filter, today, SALES_REPORT_DAYS);
  const inCategory = category
    ? await reader.db(Products).find({ category, ...(productId && { _id: productId }) })
    : null;
  const where = {
    isSale: true,
    ...(partyId && { partyId }),
    ...(sellerId && { sellerId }),
    ...(productId && { productId }),
    ...(inCategory && { productId: { $in: inCategory.map(({ _id }) => _id) } }),
  };
  return {
    period,
    prior: priorOf(period, today),
    today,
    where,
  };
}

export const during = (where: Filter<Fact>, { from, to }: DateSpan): Filter<Fact> => ({
  ...where,
  date: { $gte: from, $lte: to },
});

/** From the totals, unless it takes two of customer, product and seller. */
export async function sumSales(
  reader: Reader,
  where: Filter<Fact>,
  period: DateSpan,
  by: 'date' | 'partyId' | 'productId' | 'sellerId',
): Promise<(SalesSums & { _id: string | null })[]> {
  const daily = by === 'date';
  const totals = FACT_TOTALS.find((each) => each.covers(daily ? where : { ...where, [by]: null }));
  if (!totals) return sumFacts(reader, { where: during(where, period), by: `$${by}`, sums: SALES_SUMS });
  const rows = await (daily
    ? totals.group(reader, { where, period, by: '$period', daily })
    : totals.spread(reader, { where, period, by }));
  checkRowCount(rows);
  return rows;
}

export interface SalesPoint {
  span: DateSpan;
  now: SalesSums;
  before: SalesSums;
}

export async function readSeries(reader: Reader, selection: Selection): Promise<SalesPoint[]> {
  const { period, prior, today, where } = selection;
  const days = await sumSales(reader, where, { from: prior.from, to: period.to }, 'date');
  const within = ({ from, to }: DateSpan): SalesSums =>
    totalOf(days.filter(({ _id }) => _id !== null && _id >= from && _id <= to));
  return splitPeriod(period).map((span) => ({
    span,
    now: within(span),
    before: within(priorOf(period, today, span)),
  }));
}
