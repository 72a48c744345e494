import { divideHalfUp, money, toLira, unitPrice, type Money, type UnitPrice } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';

/** Where an exchange difference goes. Its line's amount is `-gain`. */
export const resultAccountOf = (gain: Money): string =>
  gain > 0n ? ACCOUNT.exchangeGains : ACCOUNT.exchangeLosses;

export const fromLira = (lira: Money, rate: UnitPrice): Money => divideHalfUp(lira * unitPrice.one, rate);

/** The rate at which an amount came to so many lira. */
export const rateOf = (amount: Money, lira: Money): UnitPrice => divideHalfUp(lira * unitPrice.one, amount);

/** Converts what a user typed, refusing a result that the books cannot hold. */
export function typedInLira(amount: Money, rate: UnitPrice): Money {
  const lira = toLira(amount, rate);
  if (lira === 0n) throw invalidField('amount', 'Tutarın lira karşılığı bir kuruştan az');
  if (lira > money.max)
    throw invalidField('amount', `Tutarın lira karşılığı en fazla ${money.wholeDigits} basamak olabilir`);
  return lira;
}
