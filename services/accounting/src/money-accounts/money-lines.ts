import { abs, divideHalfUp, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { rateOf, resultAccountOf } from '../currency/exchange';
import type { DraftLine } from '../ledger/draft';
import { during, FOREIGN_SIDES, Lines } from '../ledger/ledger.model';
import { balanceOf, balanceUnder, turnoverByAccount } from '../ledger/turnover';
import type { MoneyAccountRecord } from './money-account.model';

/** Money in its own currency, and its worth in lira. Positive when it is held or comes in. */
export interface Worth {
  amount: Money;
  lira: Money;
}

/** What an account holds at the end of a day, or after all that is entered. */
export async function heldIn(
  reader: Reader,
  { code, currency }: MoneyAccountRecord,
  to?: BusinessDate,
): Promise<Worth> {
  const lira = balanceUnder(await turnoverByAccount(reader, { to }, code), code);
  if (currency === 'TRY') return { amount: lira, lira };
  const sides = await reader.db(Lines).sum({ account: under(code), ...during({ to }) }, FOREIGN_SIDES);
  return { amount: balanceOf(sides), lira };
}

/**
 * The lines that move money in or out of an account; they add up to `lira`. Foreign money leaves at its
 * average cost, so an emptied account is empty in lira too, and the rest is an exchange difference.
 */
export async function moneyLines(
  reader: Reader,
  account: MoneyAccountRecord,
  date: BusinessDate,
  { amount, lira }: Worth,
): Promise<DraftLine[]> {
  const { code, currency } = account;
  if (currency === 'TRY') return [{ account: code, amount: lira }];
  const booked = amount < 0n ? (costOf(amount, await heldIn(reader, account, date)) ?? lira) : lira;
  const gain = booked - lira;
  return [
    {
      account: code,
      amount: booked,
      foreign: { currency, amount: abs(amount), rate: rateOf(amount, booked) },
    },
    { account: resultAccountOf(gain), amount: -gain },
  ];
}

/** An overdrawn account has no cost to go by. */
function costOf(leaving: Money, held: Worth): Money | null {
  const cost = held.amount >= -leaving ? divideHalfUp(held.lira * leaving, held.amount) : 0n;
  return cost < 0n ? cost : null;
}
