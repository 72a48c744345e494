import type { BankBalanceCheck, BankLineState } from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { during, FOREIGN_SIDES, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import type { MoneyAccountRecord } from '../money-accounts/money-account.model';
import { heldIn } from '../money-accounts/money-lines';
import { ANY_STATE, BankLines, BankStatements } from './bank-line.model';
import { movementsOn } from './booked-lines';

/** The bank's latest closing balance against the books of that day. Null until a statement has had balances. */
export async function checkBalance(
  reader: Reader,
  account: MoneyAccountRecord,
): Promise<BankBalanceCheck | null> {
  const own = { accountId: account._id };
  const latest = await reader
    .db(BankStatements)
    .findOne({ ...own, closing: { $ne: null } }, { sort: { to: -1, _id: -1 } });
  const earliest = await reader.db(BankStatements).findOne(own, { sort: { from: 1 } });
  if (latest?.closing == null || !earliest) return null;
  const [from, to, bank] = [earliest.from, latest.to, latest.closing];

  const stated = await reader
    .db(BankLines)
    .aggregate<{ _id: BankLineState; amount: Money }>([
      { $match: { ...own, state: ANY_STATE, ...during({ to }) } },
      { $group: { _id: '$state', amount: { $sum: '$amount' } } },
    ]);
  const linked = await reader
    .db(BankLines)
    .aggregate<{ _id: boolean; amount: Money }>([
      { $match: { ...own, state: 'matched' } },
      { $unwind: '$booked' },
      { $match: { 'booked.date': { $lte: to } } },
      { $group: { _id: { $gte: ['$booked.date', from] }, amount: { $sum: '$booked.amount' } } },
    ]);
  const moved = await reader
    .db(Lines)
    .sum(
      { ...movementsOn(account), ...during({ from, to }) },
      account.currency === 'TRY' ? SIDES : FOREIGN_SIDES,
    );
  const { amount: books } = await heldIn(reader, account, to);

  const inState = (state: BankLineState): Money => stated.find(({ _id }) => _id === state)?.amount ?? 0n;
  const [unmatched, ignored] = [inState('open'), inState('ignored')];
  const notAtBank = balanceOf(moved) - (linked.find(({ _id: isSince }) => isSince)?.amount ?? 0n);
  const timing = inState('matched') - sumBy(linked, ({ amount }) => amount);
  return {
    date: to,
    bank: money.format(bank),
    books: money.format(books),
    unmatched: money.format(unmatched),
    ignored: money.format(ignored),
    notAtBank: money.format(notAtBank),
    timing: money.format(timing),
    unexplained: money.format(bank - books - unmatched - ignored + notAtBank - timing),
  };
}
