import { AbcClass, type InventoryReport, type Period } from '@ta/contracts';
import { compareTurkish, money, sumBy, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { sumFacts } from '../projection/sum-facts';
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
  const days = await sumFacts<'change', { _id: BusinessDate }>(reader, {
    where: { date: { $lte: period.to }, stockValue: { $exists: true } },
    by: '$date',
    sums: { change: '$stockValue' },
  });
  const total = (measure: 'value' | 'usedValue' | 'valueDays'): bigint =>
    sumBy(holdings, (each) => each[measure]);
  const [value, usedValue] = [total('value'), total('usedValue')];
  const since = days.map(({ _id }) => _id).sort()[0] ?? period.from;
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
      value: money.format(sumBy(days, ({ _id, change }) => (_id <= span.to ? change : 0n))),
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
