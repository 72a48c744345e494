import { endOfMonth, formatMonth, monthOf } from '@ta/domain';
import { underAny } from '../chart/codes';
import { balancesOf, linesUnder, netByAccount, swapSides } from '../ledger/draft-lines';
import { during, Entries, Lines } from '../ledger/ledger.model';
import { postEntry } from '../ledger/post-entry';
import { turnoverByMonth } from '../ledger/turnover';
import { lira } from '../reconciliation/check';
import { monthEndSource, type Proposer } from './proposer';
import { offsetVat, VAT_ACCOUNTS } from './vat-offset-rule';

export const proposeVatOffset: Proposer = async (reader, month) => {
  const date = endOfMonth(`${month}-01`);
  const entries = await reader.db(Entries).find({ kind: 'vat-offset', ...during({ to: date }) });
  const offsets = await reader.db(Lines).find({ entryId: { $in: entries.map((entry) => entry._id) } });
  const booked = await turnoverByMonth(reader, { to: date }, { account: underAny(VAT_ACCOUNTS) });

  const months = [...new Set([...booked.map((row) => row.month), month])].sort();
  const { payable, carried, ...target } = offsetVat(
    months.map((each) => [
      ...balancesOf(booked.filter((row) => row.month === each)),
      ...swapSides(
        linesUnder(balancesOf(offsets.filter((line) => monthOf(line.date) === each)), ...VAT_ACCOUNTS),
      ),
    ]),
  );
  const lines = netByAccount([...target.lines, ...swapSides(balancesOf(offsets))]);
  const ifCarried = carried > 0n ? `Sonraki aya devreden KDV ${lira(carried)}` : null;

  return {
    lines,
    outcome: payable > 0n ? `Ödenecek KDV ${lira(payable)}` : ifCarried,
    post: (tx) =>
      postEntry(tx, {
        kind: 'vat-offset',
        date,
        description: `${formatMonth(month)} KDV mahsubu`,
        source: monthEndSource(month),
        partyId: null,
        lines,
      }),
  };
};
