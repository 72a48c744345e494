import { AbcClass, type InventoryReport, type Period } from '@ta/contracts';
import { addDays, compareTurkish, money, sumBy, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { SellerTotals } from '../projection/projection.model';
import { formatTurnover, groupOf, inventoryPeriodOf, readHoldings, turnoverOf } from './inventory-rows';
import { nameOfCategory } from './names';
import { grainOf, lengthOf, splitPeriod } from './periods';
import { coverOf } from './ratios';

export async function readInventoryReport(
  reader: Reader,
  query: Period,
  today: BusinessDate,
): Promise<InventoryReport> {
  const period = inventoryPeriodOf(query, today);
  const holdings = await readHoldings(reader, period);
  const before = await SellerTotals.sum(reader, {}, { to: addDays(period.from, -1) });
  const days = await SellerTotals.group(reader, { period, by: '$period', daily: true });
  const total = (measure: 'value' | 'usedValue' | 'valueDays'): bigint =>
    sumBy(holdings, (each) => each[measure]);
  const [value, usedValue] = [total('value'), total('usedValue')];
  const since = (before.count === 0 && days.map(({ _id }) => _id).sort()[0]) || period.from;
  const daysTraded = Math.min(lengthOf(period), lengthOf({ from: since, to: period.to }));

  return {
    period,
    value: money.format(value),
    usedValue: money.format(usedValue),
    turnover: formatTurnover(turnoverOf({ usedValue, valueDays: total('valueDays') }, period)),
    coverDays: coverOf(value, usedValue, daysTraded),
    grain: grainOf(period),
    series: splitPeriod(period).map((span) => ({
      ...span,
      value: money.format(
        before.stockValue + sumBy(days, ({ _id, stockValue }) => (_id <= span.to ? stockValue : 0n)),
      ),
    })),
    classes: AbcClass.options.map((abc) => ({
      abc,
      ...groupOf(holdings.filter((each) => each.abc === abc)),
    })),
    categories: [...Map.groupBy(holdings, ({ product }) => product.category)]
      .map(([id, own]) => ({ id, name: nameOfCategory(id), ...groupOf(own) }))
      .sort((a, b) => compareTurkish(a.name, b.name)),
    idle: groupOf(holdings.filter(({ pace }) => pace === 'idle')),
  };
}
