import type { ReconciliationCheck } from '@ta/contracts';
import type { BusinessDate, Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, under } from '../chart/codes';
import { statesThat } from '../cheques/cheque-rules';
import { Cheques } from '../cheques/cheque.model';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import { compare } from './check';

export async function checkCheques(reader: Reader, date: BusinessDate): Promise<ReconciliationCheck> {
  const upToDate = { $filter: { input: '$history', cond: { $lte: ['$$this.date', date] } } };
  const [inHand] = await reader
    .db(Cheques)
    .aggregate<{ amount: Money }>([
      { $project: { amount: 1, last: { $last: upToDate } } },
      { $match: { 'last.state': { $in: statesThat('isInHand') } } },
      { $group: { _id: null, amount: { $sum: '$amount' } } },
    ]);
  const booked = await reader
    .db(Lines)
    .sum({ account: under(ACCOUNT.cheque), ...during({ to: date }) }, SIDES);
  return compare('cheques-in-hand', inHand?.amount ?? 0n, balanceOf(booked));
}
