import { DEFAULT_TIME_ZONE, type BusinessDate } from '../dates/business-date';
import type { CurrencyCode } from '../invoicing/currencies';

/** `-1234.5` becomes `-1.234,5`. Works on the text, so no digit is lost to floating point. */
export function formatNumber(decimal: string, minimumDecimals = 0): string {
  const [whole = '', typedFraction = ''] = decimal.split('.');
  const fraction = typedFraction.padEnd(minimumDecimals, '0');
  return whole.replace(/\B(?=(\d{3})+$)/g, '.') + (fraction ? `,${fraction}` : '');
}

/** `-1234.50` becomes `-₺1.234,50`. */
export function formatMoney(decimal: string): string {
  return formatNumber(decimal, 2).replace(/^-?/, '$&₺');
}

export const CURRENCY_SIGNS: Record<CurrencyCode, string> = {
  TRY: '₺',
  USD: '$',
  EUR: '€',
  GBP: '£',
  CHF: '₣',
};

export function formatMoneyIn(currency: CurrencyCode, decimal: string): string {
  return formatMoney(decimal).replace('₺', () => CURRENCY_SIGNS[currency]);
}

export function formatPercent(decimal: string): string {
  return `%${formatNumber(decimal)}`;
}

/** `2026-12-31` becomes `31.12.2026`. */
export function formatDate(date: BusinessDate): string {
  return date.split('-').reverse().join('.');
}

// Making a formatter costs far more than using one, and a list uses one on every row.
const MONTH = new Intl.DateTimeFormat('tr', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const momentFormats = new Map<string, Intl.DateTimeFormat>();

/** `Aralık 2026`, from a month or a date in it. */
export function formatMonth(month: string): string {
  return MONTH.format(new Date(`${month.slice(0, 7)}-01T00:00:00Z`));
}

/** `31.12.2026 14:05`, from an ISO timestamp. */
export function formatMoment(timestamp: string, timeZone: string = DEFAULT_TIME_ZONE): string {
  const format =
    momentFormats.get(timeZone) ??
    new Intl.DateTimeFormat('tr', {
      day: '2-digit',
      month: '2-digit',
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      timeZone,
    });
  momentFormats.set(timeZone, format);
  return format.format(new Date(timestamp));
}

/** In groups of four, as banks print it. */
export function formatIban(iban: string): string {
  return iban.replace(/.{4}(?=.)/g, '$& ');
}
