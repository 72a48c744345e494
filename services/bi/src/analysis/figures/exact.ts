import { divideHalfUp, formatFigure, formatNumber, money, quantity, type FigureUnit } from '@ta/domain';

/** A file's number in millionths, so that sums are exact and only what is shown is rounded. */
export type Exact = bigint;

const DECIMALS = 6;
export const ONE: Exact = 10n ** BigInt(DECIMALS);

export interface Figure {
  value: Exact;
  unit: FigureUnit;
}

export function exactOf(decimal: string): Exact {
  const point = decimal.indexOf('.');
  if (point < 0) return BigInt(decimal) * ONE;
  const fraction = decimal.slice(point + 1).padEnd(DECIMALS, '0');
  const digits = BigInt(decimal.slice(0, point) + fraction);
  return fraction.length === DECIMALS
    ? digits
    : divideHalfUp(digits, 10n ** BigInt(fraction.length - DECIMALS));
}

export const times = (a: Exact, b: Exact): Exact => divideHalfUp(a * b, ONE);
export const counted = (count: number): Figure => ({ value: BigInt(count) * ONE, unit: 'number' });
export const countInWords = (count: number): string => formatNumber(String(count));

/** Rounded here to the two decimals that are shown, so that it is rounded only once. */
export const shareOf = (part: Exact, whole: Exact): Figure => ({
  value: divideHalfUp(part * 10_000n, whole) * (ONE / 100n),
  unit: 'percent',
});

export const isAbove = ({ value }: Figure, limit: number): boolean => value > BigInt(limit) * ONE;

export function decimalOf({ value, unit }: Figure): string {
  if (unit === 'days') return divideHalfUp(value, ONE).toString();
  const scale = unit === 'number' ? quantity : money;
  return scale.format(divideHalfUp(value, ONE / scale.one));
}

export const inWords = (figure: Figure): string => formatFigure(decimalOf(figure), figure.unit);

export function totalOf(values: readonly (Exact | null)[]): { total: Exact; count: number } {
  let [total, count] = [0n, 0];
  for (const value of values) {
    if (value === null) continue;
    total += value;
    count += 1;
  }
  return { total, count };
}

export const descending = (a: Exact, b: Exact): number => (a < b ? 1 : a > b ? -1 : 0);
