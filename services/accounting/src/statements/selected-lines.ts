import type { CashFlowKind, Input, LineSelection, Period, SelectedLines, statementsApi } from '@ta/contracts';
import { addDays, money, type BusinessDate } from '@ta/domain';
import { listPage, type Filter, type Reader } from '@ta/service-kit';
import { Accounts } from '../chart/account.model';
import { underAny } from '../chart/codes';
import { presentSelectedLine } from '../journal/statement';
import { during, Lines, type LineRecord } from '../ledger/ledger.model';
import { balanceOf, SIDES, turnoverByAccount, type Turnovers } from '../ledger/turnover';
import { turnoverBeforeClosing, YEAR_END } from '../year-end/before-closing';

/** The books of a period as if no year had been closed on or after a date. */
export async function turnoverUnclosedFrom(
  reader: Reader,
  { from = '', to }: Period,
  unclosedFrom: BusinessDate,
): Promise<Turnovers> {
  if (from >= unclosedFrom) return turnoverBeforeClosing(reader, { from, to });
  const earlier = await turnoverByAccount(reader, { from: from || undefined, to: addDays(unclosedFrom, -1) });
  return [...earlier, ...(await turnoverBeforeClosing(reader, { from: unclosedFrom, to }))];
}

async function filterOf(reader: Reader, selection: LineSelection): Promise<Filter<LineRecord>> {
  const { accounts, flows, unclosedFrom } = selection;
  // Named one by one, their lines come from the index already in order.
  const named =
    accounts && (await reader.db(Accounts).find({ code: underAny(accounts.split(',')), isPostable: true }));
  return {
    ...during(selection),
    ...(named && { account: { $in: named.map(({ code }) => code) } }),
    ...(flows && { flow: { $in: flows.split(',') as CashFlowKind[] } }),
    ...(unclosedFrom && { $nor: [{ ...YEAR_END, date: { $gte: unclosedFrom, $regex: /-12-31$/ } }] }),
  };
}

/** The totals are recounted from the lines, so they confirm the figure that was opened. */
export async function readSelectedLines(
  reader: Reader,
  query: Input<typeof statementsApi.listLines>['query'],
): Promise<SelectedLines> {
  const filter = await filterOf(reader, query);
  const page = await listPage(
    reader.db(Lines),
    { query, filter, sorts: { date: 'position' } },
    presentSelectedLine,
  );
  const totals = await reader.db(Lines).sum(filter, SIDES);
  return {
    ...page,
    debit: money.format(totals.debit),
    credit: money.format(totals.credit),
    balance: money.format(balanceOf(totals)),
  };
}
