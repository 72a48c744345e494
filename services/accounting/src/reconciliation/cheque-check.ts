import type { CheckName, ChequeKind, PaymentDirection, ReconciliationCheck } from '@ta/contracts';
import type { BusinessDate, Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { CHEQUE_ACCOUNTS, statesThat } from '../cheques/cheque-rules';
import { Cheques } from '../cheques/cheque.model';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import { compare } from './check';

const CHECKS: [CheckName, ChequeKind, PaymentDirection][] = [
  ['cheques-in-hand', 'cheque', 'in'],
  ['notes-in-hand', 'note', 'in'],
  ['cheques-issued', 'cheque', 'out'],
  ['notes-issued', 'note', 'out'],
];

/** The papers that were outstanding on a date, by their own history, against 101, 121, 103 and 321. */
export async function checkCheques(reader: Reader, date: BusinessDate): Promise<ReconciliationCheck[]> {
  const upToDate = { $filter: { input: '$history', cond: { $lte: ['$$this.date', date] } } };
  const outstanding = await reader
    .db(Cheques)
    .aggregate<{ _id: { kind: ChequeKind; direction: PaymentDirection }; amount: Money }>([
      { $project: { kind: 1, direction: 1, amount: 1, last: { $last: upToDate } } },
      { $match: { 'last.state': { $in: [...statesThat('isInHand'), ...statesThat('isOwed')] } } },
      { $group: { _id: { kind: '$kind', direction: '$direction' }, amount: { $sum: '$amount' } } },
    ]);

  const checks: ReconciliationCheck[] = [];
  for (const [name, kind, direction] of CHECKS) {
    const papers = outstanding.find(({ _id }) => _id.kind === kind && _id.direction === direction);
    const account = under(CHEQUE_ACCOUNTS[kind][direction]);
    const booked = balanceOf(await reader.db(Lines).sum({ account, ...during({ to: date }) }, SIDES));
    checks.push(compare(name, papers?.amount ?? 0n, direction === 'in' ? booked : -booked));
  }
  return checks;
}
