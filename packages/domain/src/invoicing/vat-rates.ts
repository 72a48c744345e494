import type { BusinessDate } from '../dates/business-date';

interface VatPeriod {
  from: BusinessDate;
  /** Zero, the two reduced rates, then the general rate. */
  rates: readonly [string, string, string, string];
}

/** Latest first. The rise of 2023 was published in Resmî Gazete on 2023-07-07. */
const VAT_PERIODS: readonly [VatPeriod, ...VatPeriod[]] = [
  { from: '2023-07-10', rates: ['0', '1', '10', '20'] },
  { from: '0000-01-01', rates: ['0', '1', '8', '18'] },
];

export const CURRENT_VAT_RATES = VAT_PERIODS[0].rates;
export const GENERAL_VAT_RATE = CURRENT_VAT_RATES[3];

export function vatRatesOn(date: BusinessDate): readonly string[] {
  return (VAT_PERIODS.find((period) => period.from <= date) ?? VAT_PERIODS[0]).rates;
}

/** The rate that a product's band had on a date: goods at 20% today were at 18% in 2022. */
export function vatRateOn(rate: string, date: BusinessDate): string {
  const band = VAT_PERIODS.map((period) => period.rates.indexOf(rate)).find((index) => index >= 0);
  return vatRatesOn(date)[band ?? -1] ?? rate;
}
