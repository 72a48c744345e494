import { divideHalfUp, formatFigure, formatNumber, money, quantity, type FigureUnit } from '@ta/domain';

/** A file's number in millionths, so that sums are exact and only what is shown is rounded. */
export type Exact = bigint;

const DECIMALS = 6;
export const ONE: Exact = 10n ** BigInt(DECIMALS);

const ZERO = '0'.charCodeAt(0);
const FACTORS = Array.from({ length: DECIMALS + 1 }, (_, places) => 10 ** (DECIMALS - places));

export interface Figure {
  value: Exact;
  unit: FigureUnit;
}

/** Millionths of up to nine whole digits fit a safe integer, and that is far quicker than parsing a BigInt. */
function smallExactOf(decimal: string): Exact | null {
  const isNegative = decimal.startsWith('-');
  let digits = 0;
  let places = 0;
  for (let at = isNegative ? 1 : 0; at < decimal.length; at++) {
    const digit = decimal.charCodeAt(at) - ZERO;
    if (digit >= 0) digits = digits * 10 + digit;
    else places = decimal.length - at - 1;
  }
  const millionths = digits * (FACTORS[places] ?? NaN);
  return Number.isSafeInteger(millionths) ? BigInt(isNegative ? -millionths : millionths) : null;
}

export function exactOf(decimal: string): Exact {
  const small = smallExactOf(decimal);
  if (small !== null) return small;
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
  values.forEach((value) => {
    if (value === null) return;
    total += value;
    count += 1;
  });
  return { total, count };
}

export const descending = (a: Exact, b: Exact): number => (a < b ? 1 : a > b ? -1 : 0);
