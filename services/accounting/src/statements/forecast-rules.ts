import { FORECAST_WEEKS, ForecastKind, type ForecastWeek } from '@ta/contracts';
import { addDays, money, sumBy, weekdayOf, type BusinessDate, type Money } from '@ta/domain';

/** Money out is negative. */
export interface Due {
  kind: ForecastKind;
  dueDate: BusinessDate;
  amount: Money;
}

/**
 * Weeks end on Sunday. What is overdue falls in the first, except receivables, unless asked for:
 * a customer who is already late is no reason to expect cash.
 */
export function forecastWeeks(
  today: BusinessDate,
  opening: Money,
  dues: Due[],
  withOverdue: boolean,
): ForecastWeek[] {
  let closing = opening;
  return Array.from({ length: FORECAST_WEEKS }, (_, week) => {
    const to = addDays(today, 6 - weekdayOf(today) + 7 * week);
    const from = week === 0 ? today : addDays(to, -6);
    const bounded = ForecastKind.options.filter(
      (kind) => week > 0 || (kind === 'receivables' && !withOverdue),
    );
    const falling = dues.filter(
      ({ kind, dueDate }) => dueDate <= to && (dueDate >= from || !bounded.includes(kind)),
    );
    const amounts = ForecastKind.options.map((kind) => [
      kind,
      money.format(sumBy(falling, (due) => (due.kind === kind ? due.amount : 0n))),
    ]);
    const net = sumBy(falling, (due) => due.amount);
    closing += net;
    return {
      from,
      to,
      amounts: Object.fromEntries(amounts) as ForecastWeek['amounts'],
      dueFrom: Object.fromEntries(bounded.map((kind) => [kind, from])),
      net: money.format(net),
      closing: money.format(closing),
    };
  });
}
