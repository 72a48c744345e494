import type { RiseTerms } from '@ta/contracts';
import { divideHalfUp, HUNDRED_PERCENT, percent, unitPrice, type UnitPrice } from '@ta/domain';

/**
 * A price after a bulk change, rounded once. Where the step is so coarse that rounding would move
 * the price the wrong way or make the product free, the price stays.
 */
export function risenPrice(price: UnitPrice, terms: Omit<RiseTerms, 'q'>): UnitPrice {
  const rate = percent.parse(terms.percent);
  const step = unitPrice.parse(terms.step);
  const isRise = terms.direction === 'rise';
  const dividend = price * (HUNDRED_PERCENT + (isRise ? rate : -rate));
  const divisor = HUNDRED_PERCENT * step;
  const steps = {
    nearest: divideHalfUp(dividend, divisor),
    up: (dividend + divisor - 1n) / divisor,
    down: dividend / divisor,
  }[terms.rounding];
  const next = steps * step;
  return (isRise ? next > price : next < price && next > 0n) ? next : price;
}
