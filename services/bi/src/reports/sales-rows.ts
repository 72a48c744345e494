import type { DateSpan, SalesDimension, SalesFigures, SalesRow, SalesRowsQuery } from '@ta/contracts';
import { matchesSearch, money, quantity, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { changeOf, formatShare, shareOf } from './ratios';
import { presentFigures, profitOf, selectSales, totalOf, type SalesSums } from './sales-figures';
import { GROUPERS, type SalesGroup } from './sales-groups';
import { sortRows } from './sort-rows';

const SORTS = {
  name: ({ order }: SalesGroup) => order,
  net: ({ now }: SalesGroup) => now.net,
  profit: ({ now }: SalesGroup) => profitOf(now),
  margin: ({ now }: SalesGroup) => shareOf(profitOf(now), now.net),
  change: ({ now, before }: SalesGroup) => changeOf(now.net, before.net),
};

/** A product is judged by the unit, so that goods delivered but not yet invoiced raise no false alarm. */
function isAtLoss(sums: SalesSums, by: SalesDimension): boolean {
  const { net, cost, soldQuantity, usedQuantity } = sums;
  return net > 0n && profitOf(sums) < 0n && (by !== 'product' || net * usedQuantity < cost * soldQuantity);
}

export interface SalesRows {
  period: DateSpan;
  prior: DateSpan;
  /** In order. Only those that are shown need be presented. */
  groups: SalesGroup[];
  present: (group: SalesGroup) => SalesRow;
  totals: SalesFigures;
}

/** Someone who bought only in the prior period keeps a row: a lost customer is what the comparison is for. */
export async function readSalesRows(
  reader: Reader,
  query: SalesRowsQuery,
  today: BusinessDate,
): Promise<SalesRows> {
  const selection = await selectSales(reader, query, today);
  const all = await GROUPERS[query.by](reader, selection);
  const whole = totalOf(all.map(({ now }) => now)).net;
  const groups = all.filter(
    ({ name, detail, now, before }) =>
      [now.net, now.cost, now.returned, before.net].some((amount) => amount !== 0n) &&
      (!query.q || matchesSearch(`${name} ${detail ?? ''}`, query.q)) &&
      (!query.atLoss || isAtLoss(now, query.by)),
  );
  const present: SalesRows['present'] = ({
    id,
    name,
    detail = null,
    opens = true,
    unit = null,
    now,
    before,
  }) => ({
    id,
    name,
    detail,
    opens,
    unit,
    quantity: unit && quantity.format(now.soldQuantity),
    ...presentFigures(now),
    share: formatShare(shareOf(now.net, whole)),
    priorNet: money.format(before.net),
    change: formatShare(changeOf(now.net, before.net)),
  });
  const { period, prior } = selection;
  return {
    period,
    prior,
    groups: sortRows(sortRows(groups, 'name', SORTS), query.sort, SORTS),
    present,
    totals: presentFigures(totalOf(groups.map(({ now }) => now))),
  };
}
