import { divideHalfUp, quantity, type Money, type Quantity } from '../numbers/decimal';
import type { TaxedAmounts } from './in-lira';

/**
 * What `part` takes of an amount that is left for `whole`. Always pass what is left, never the
 * original: then the last part takes the remainder, whatever was taken or given back before.
 */
export function portionOf(left: Money, part: bigint, whole: bigint): Money {
  if (part <= 0n || part > whole) throw new RangeError('A part must be positive and within the whole');
  return divideHalfUp(left * part, whole);
}

/** The same for a line's figures. With inclusive prices the total is shared, so the price paid comes back. */
export function taxedPortionOf(
  left: TaxedAmounts,
  part: Quantity,
  whole: Quantity,
  pricesIncludeVat: boolean,
): TaxedAmounts {
  const take = (amount: Money): Money => portionOf(amount, part, whole);
  const vat = take(left.vat);
  const net = pricesIncludeVat ? take(left.net + left.vat) - vat : take(left.net);
  return { net, vat, withheld: take(left.withheld) };
}

/** A count of packs in the product's own unit, or null if that would need rounding. */
export function toBaseQuantity(count: Quantity, factor: Quantity): Quantity | null {
  return (count * factor) % quantity.one === 0n ? (count * factor) / quantity.one : null;
}

/** The reverse, or null if no exact count of packs comes to it. */
export function fromBaseQuantity(base: Quantity, factor: Quantity): Quantity | null {
  return (base * quantity.one) % factor === 0n ? (base * quantity.one) / factor : null;
}
