import type { SalesFilter, SalesReport } from '@ta/contracts';
import { money, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { describeFilter } from './names';
import { grainOf } from './periods';
import { changeOf, formatShare } from './ratios';
import { presentFigures, profitOf, readSeries, selectSales, totalOf } from './sales-figures';

export async function readSalesReport(
  reader: Reader,
  filter: SalesFilter,
  today: BusinessDate,
): Promise<SalesReport> {
  const selection = await selectSales(reader, filter, today);
  const { period, prior } = selection;
  const points = await readSeries(reader, selection);
  const [now, before] = [
    totalOf(points.map((point) => point.now)),
    totalOf(points.map((point) => point.before)),
  ];
  return {
    period,
    prior,
    totals: presentFigures(now),
    priorTotals: presentFigures(before),
    change: {
      net: formatShare(changeOf(now.net, before.net)),
      profit: formatShare(changeOf(profitOf(now), profitOf(before))),
    },
    grain: grainOf(period),
    series: points.map((point) => ({
      ...point.span,
      ...presentFigures(point.now),
      priorNet: money.format(point.before.net),
    })),
    narrowedTo: await describeFilter(reader, filter),
  };
}
