import { money, percent, type Money } from '../numbers/decimal';
import type { RateTotals } from './invoice-totals';

type Sums<T> = Record<'net' | 'vat' | 'withheld' | 'payable', T>;

/** An invoice's totals as the API's decimal strings. */
export function formatSums({ net, vat, withheld, payable }: Sums<Money>): Sums<string> {
  return {
    net: money.format(net),
    vat: money.format(vat),
    withheld: money.format(withheld),
    payable: money.format(payable),
  };
}

export function formatVatByRate(rates: readonly RateTotals[]): Record<keyof RateTotals, string>[] {
  return rates.map(({ rate, net, vat }) => ({
    rate: percent.format(rate),
    net: money.format(net),
    vat: money.format(vat),
  }));
}
