import { ENTRY_KIND_NAMES, ProposalKind, type MonthEntries, type Proposal } from '@ta/contracts';
import { formatMonth, money } from '@ta/domain';
import { conflict, type Context, type Reader } from '@ta/service-kit';
import { during, Entries } from '../ledger/ledger.model';
import { balanceUnder } from '../ledger/turnover';
import { NOT_A_REVERSAL } from '../open-items/open-item.model';
import { checkMonthHasBegun, daysOf } from '../periods/months';
import { checkMonthOpen } from '../periods/period-lock.model';
import { freshenBooks } from '../postings/subscriptions';
import { turnoverBeforeClosing } from '../year-end/before-closing';
import { proposeDepreciation } from './depreciation';
import { presentLines } from './present-lines';
import type { Proposer } from './proposer';
import { proposeRevaluation } from './revaluation';
import { proposeVatOffset } from './vat-offset';

const PROPOSERS: Record<ProposalKind, Proposer> = {
  depreciation: proposeDepreciation,
  revaluation: proposeRevaluation,
  'vat-offset': proposeVatOffset,
};

export async function readMonthEntries(reader: Reader, month: string): Promise<MonthEntries> {
  const proposals: Proposal[] = [];
  for (const kind of ProposalKind.options) proposals.push(await readProposal(reader, month, kind));

  const turnovers = await turnoverBeforeClosing(reader, daysOf(month));
  const [sales, result] = [-balanceUnder(turnovers, '60', '61'), -balanceUnder(turnovers, '6', '7')];
  return {
    proposals,
    figures: {
      sales: money.format(sales),
      costs: money.format(sales - result),
      result: money.format(result),
    },
  };
}

async function readProposal(reader: Reader, month: string, kind: ProposalKind): Promise<Proposal> {
  const { lines, outcome, obstacle = null } = await PROPOSERS[kind](reader, month);
  const posted = await reader
    .db(Entries)
    .find({ kind, ...NOT_A_REVERSAL, ...during(daysOf(month)) }, { sort: { position: 1 } });
  return {
    kind,
    ...(await presentLines(reader, lines)),
    outcome,
    obstacle,
    posted: posted.map(({ _id: id, number, total }) => ({ id, number, total: money.format(total) })),
  };
}

export async function postMonthEntries(
  ctx: Context,
  month: string,
  kinds: ProposalKind[] = ProposalKind.options,
): Promise<MonthEntries> {
  checkMonthHasBegun(ctx, month);
  await freshenBooks(ctx);
  return ctx.command(async (tx) => {
    await checkMonthOpen(tx, daysOf(month).to);
    for (const kind of kinds) {
      const plan = await PROPOSERS[kind](tx, month);
      if (plan.obstacle) throw conflict('month-end/not-ready', plan.obstacle);
      if (plan.lines.length === 0) continue;
      await plan.post(tx);
      const summary = `${formatMonth(month)}: ${ENTRY_KIND_NAMES[kind]} kaydedildi`;
      tx.audit({ action: 'month-end.posted', recordId: month, summary });
    }
    return readMonthEntries(tx, month);
  });
}
