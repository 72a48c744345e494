import type { CurrencyCode } from '../invoicing/currencies';
import { formatMoneyIn, formatNumber } from './format';

/** What a figure of a report counts. */
export type FigureUnit = CurrencyCode | 'percent' | 'days' | 'number';

export function formatFigure(value: string, unit: FigureUnit): string {
  if (unit === 'percent') return formatNumber(value).replace(/^-?/, '$&%');
  if (unit === 'days') return `${formatNumber(value)} gün`;
  return unit === 'number' ? formatNumber(value) : formatMoneyIn(unit, value);
}
