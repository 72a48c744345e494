/** Whole kuruş. */
export type Money = bigint;
/** Ten-thousandths of a unit. */
export type Quantity = bigint;
/** Millionths of a lira. */
export type UnitPrice = bigint;
/** Hundredths of a percent: 20% is 2000. */
export type Percent = bigint;

/** Converts between decimal strings and integers that count a fixed fraction. */
export interface FixedScale {
  readonly decimals: number;
  /** Digits allowed before the point, chosen so that stored sums stay inside 64 bits. */
  readonly wholeDigits: number;
  /** The integer that stands for 1. */
  readonly one: bigint;
  /** The largest value with `wholeDigits` digits. */
  readonly max: bigint;
  /** Throws on text that is not a decimal or would need rounding. */
  parse(text: string): bigint;
  format(value: bigint): string;
}

const DECIMAL = /^(-?)(\d+)(?:\.(\d+))?$/;

function fixedScale(decimals: number, shownDecimals: number, wholeDigits: number): FixedScale {
  const one = 10n ** BigInt(decimals);
  return {
    decimals,
    wholeDigits,
    one,
    max: 10n ** BigInt(wholeDigits) * one - 1n,
    parse(text: string): bigint {
      const [, sign, whole, fraction = ''] = DECIMAL.exec(text) ?? [];
      if (whole === undefined || /[^0]/.test(fraction.slice(decimals))) {
        throw new RangeError(`"${text}" is not a decimal with at most ${decimals} places`);
      }
      const value = BigInt(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
      return sign ? -value : value;
    },
    format(value: bigint): string {
      const fraction = (abs(value) % one)
        .toString()
        .padStart(decimals, '0')
        .replace(/0+$/, '')
        .padEnd(shownDecimals, '0');
      return `${value < 0n ? '-' : ''}${abs(value) / one}${fraction ? `.${fraction}` : ''}`;
    },
  };
}

export const money = fixedScale(2, 2, 12);
export const quantity = fixedScale(4, 0, 9);
export const unitPrice = fixedScale(6, 2, 10);
export const percent = fixedScale(2, 0, 3);

export const HUNDRED_PERCENT: Percent = 100n * percent.one;

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function min(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function sum(values: Iterable<bigint>): bigint {
  let total = 0n;
  for (const value of values) total += value;
  return total;
}

export function sumBy<T>(items: readonly T[], pick: (item: T) => bigint): bigint {
  return sum(items.map(pick));
}

/** The product's only rounding. Halves go away from zero, so a reversal mirrors its original. */
export function divideHalfUp(dividend: bigint, divisor: bigint): bigint {
  const magnitude = (2n * abs(dividend) + abs(divisor)) / (2n * abs(divisor));
  return dividend < 0n !== divisor < 0n ? -magnitude : magnitude;
}

export function percentOf(amount: Money, rate: Percent): Money {
  return divideHalfUp(amount * rate, HUNDRED_PERCENT);
}

/** Quantity × price less each discount in turn, rounded once at the end. */
export function extend(count: Quantity, price: UnitPrice, discountRates: readonly Percent[] = []): Money {
  let dividend = count * price * money.one;
  let divisor = quantity.one * unitPrice.one;
  for (const rate of discountRates) {
    dividend *= HUNDRED_PERCENT - rate;
    divisor *= HUNDRED_PERCENT;
  }
  return divideHalfUp(dividend, divisor);
}

/** What one unit of an amount comes to; zero when there are no units. */
export function perUnit(amount: Money, count: Quantity): UnitPrice {
  return count === 0n ? 0n : divideHalfUp(amount * unitPrice.one * quantity.one, count * money.one);
}
