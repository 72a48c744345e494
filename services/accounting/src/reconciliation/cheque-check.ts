import type { CheckName, ChequeKind, Finding, PaymentDirection, ReconciliationCheck } from '@ta/contracts';
import type { BusinessDate, Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { CHEQUE_ACCOUNTS, statesThat } from '../cheques/cheque-rules';
import { Cheques, nameOfCheque } from '../cheques/cheque.model';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import { Payments } from '../payments/payment.model';
import { compare, lira, MAX_PROBLEMS } from './check';
import { NET } from './ledger-checks';

const CHECKS: [CheckName, ChequeKind, PaymentDirection][] = [
  ['cheques-in-hand', 'cheque', 'in'],
  ['notes-in-hand', 'note', 'in'],
  ['cheques-issued', 'cheque', 'out'],
  ['notes-issued', 'note', 'out'],
];

/** Aggregation stages that give the papers that were outstanding on a date, by their own history. */
function outstandingOn(date: BusinessDate): object[] {
  const upToDate = { $filter: { input: '$history', cond: { $lte: ['$$this.date', date] } } };
  return [
    { $project: { kind: 1, direction: 1, amount: 1, last: { $last: upToDate } } },
    { $match: { 'last.state': { $in: [...statesThat('isInHand'), ...statesThat('isOwed')] } } },
  ];
}

/** The outstanding papers against 101, 121, 103 and 321. */
export async function checkCheques(reader: Reader, date: BusinessDate): Promise<ReconciliationCheck[]> {
  const outstanding = await reader
    .db(Cheques)
    .aggregate<{ _id: { kind: ChequeKind; direction: PaymentDirection }; amount: Money }>([
      ...outstandingOn(date),
      { $group: { _id: { kind: '$kind', direction: '$direction' }, amount: { $sum: '$amount' } } },
    ]);

  const checks: ReconciliationCheck[] = [];
  for (const [name, kind, direction] of CHECKS) {
    const { amount = 0n } =
      outstanding.find(({ _id }) => _id.kind === kind && _id.direction === direction) ?? {};
    const booked =
      signOf(direction) * balanceOf(await reader.db(Lines).sum(linesOf(kind, direction, date), SIDES));
    const problems = amount === booked ? [] : await blame(reader, kind, direction, date);
    checks.push(compare(name, amount, booked, problems));
  }
  return checks;
}

const signOf = (direction: PaymentDirection): bigint => (direction === 'in' ? 1n : -1n);

const linesOf = (kind: ChequeKind, direction: PaymentDirection, date: BusinessDate): object => ({
  account: under(CHEQUE_ACCOUNTS[kind][direction]),
  ...during({ to: date }),
});

async function blame(
  reader: Reader,
  kind: ChequeKind,
  direction: PaymentDirection,
  date: BusinessDate,
): Promise<Finding[]> {
  type Row = { _id: string; amount: Money };
  const papers = await reader
    .db(Cheques)
    .aggregate<Row>([{ $match: { kind, direction } }, ...outstandingOn(date)]);
  const posted = await reader
    .db(Lines)
    .aggregate<Row>([
      { $match: linesOf(kind, direction, date) },
      { $group: { _id: '$source.id', amount: NET } },
    ]);
  const payments = await reader.db(Payments).mapByIds([...papers, ...posted].map(({ _id }) => _id));

  const pairs = new Map(papers.map(({ _id, amount }) => [_id, { own: amount, booked: 0n }]));
  for (const { _id, amount } of posted) {
    // An endorsement is a payment of its own, which names its paper.
    const id = payments.get(_id)?.chequeId ?? _id;
    const { own = 0n, booked = 0n } = pairs.get(id) ?? {};
    pairs.set(id, { own, booked: booked + signOf(direction) * amount });
  }
  const faults = [...pairs].filter(([, { own, booked }]) => own !== booked).slice(0, MAX_PROBLEMS);
  const cheques = await reader.db(Cheques).mapByIds(faults.map(([id]) => id));
  return faults.map(([id, { own, booked }]) => {
    const cheque = cheques.get(id);
    const label = cheque ? nameOfCheque(cheque) : (payments.get(id)?.number ?? 'Kaydı bulunamayan işlem');
    return {
      subject: { type: 'payment', id, label },
      text: `kendi kaydında ${lira(own)}, defterde ${lira(booked)}`,
    };
  });
}
