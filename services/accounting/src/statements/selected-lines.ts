import type { CashFlowKind, Input, LineSelection, Period, SelectedLines, statementsApi } from '@ta/contracts';
import { addDays, money, type BusinessDate } from '@ta/domain';
import { listPage, type Filter, type Reader } from '@ta/service-kit';
import { postableUnder } from '../chart/account.model';
import { presentSelectedLine } from '../journal/statement';
import { during, Lines, LineTotals, type LineRecord } from '../ledger/ledger.model';
import { balanceOf, turnoverByAccount, type Turnovers } from '../ledger/turnover';
import { closingLinesIn, turnoverBeforeClosing } from '../year-end/before-closing';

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
  const { accounts, flows } = selection;
  const named = accounts && (await postableUnder(reader, ...accounts.split(',')));
  return {
    ...(named && { account: { $in: named } }),
    ...(flows && { flow: { $in: flows.split(',') as CashFlowKind[] } }),
  };
}

export async function readSelectedLines(
  reader: Reader,
  query: Input<typeof statementsApi.listLines>['query'],
): Promise<SelectedLines> {
  const where = await filterOf(reader, query);
  const within = { ...where, ...during(query) };
  const closing = query.unclosedFrom && closingLinesIn({ from: query.unclosedFrom });
  const all = await LineTotals.sum(reader, where, query);
  const left = closing ? await LineTotals.recount(reader, { ...within, ...closing }) : LineTotals.addUp([]);
  const totals = { debit: all.debit - left.debit, credit: all.credit - left.credit };
  const filter = { ...within, ...(closing && { $nor: [closing] }) };
  const page = await listPage(
    reader.db(Lines),
    { query, filter, sorts: { date: 'position' }, total: all.count - left.count },
    presentSelectedLine,
  );
  return {
    ...page,
    debit: money.format(totals.debit),
    credit: money.format(totals.credit),
    balance: money.format(balanceOf(totals)),
  };
}
