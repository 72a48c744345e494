import { Controller } from '@nestjs/common';
import {
  bankStatementsApi as api,
  MAX_LINKED_LINES,
  type BankLine,
  type BankStatement,
  type Done,
  type Input,
  type Page,
  type Reply,
} from '@ta/contracts';
import { addDays, daysBetween } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { during } from '../ledger/ledger.model';
import { getMoneyAccount } from '../money-accounts/money-account.model';
import {
  BankLines,
  BankStatements,
  getBankLine,
  presentBankLine,
  presentBankStatement,
  presentBooked,
  type Booked,
} from './bank-line.model';
import { findUnmatched } from './booked-lines';
import { checkBalance } from './check-balance';
import { deleteStatement } from './delete-statement';
import { matchLine, unmatchLine } from './match-line';
import { suggestFor } from './surroundings';

const CANDIDATE_DAYS = 45;

@Controller()
export class BankStatementsController {
  @Handles(api.getBankStanding)
  async standing(
    ctx: Context,
    { params }: Input<typeof api.getBankStanding>,
  ): Promise<Reply<typeof api.getBankStanding>> {
    const [account] = await Promise.all([getMoneyAccount(ctx, params.id), ctx.freshen('sales')]);
    return ctx.snapshot(async (reader) => ({
      statements: await reader.db(BankStatements).count({ accountId: account._id }),
      check: await checkBalance(reader, account),
    }));
  }

  @Handles(api.listBankStatements)
  async statements(
    ctx: Context,
    { params, query }: Input<typeof api.listBankStatements>,
  ): Promise<Page<BankStatement>> {
    const filter = { accountId: (await getMoneyAccount(ctx, params.id))._id };
    return listPage(
      ctx.db(BankStatements),
      { query, filter, sorts: { createdAt: '_id' } },
      presentBankStatement,
    );
  }

  @Handles(api.deleteBankStatement)
  delete(ctx: Context, { params }: Input<typeof api.deleteBankStatement>): Promise<Done> {
    return ctx.command((tx) => deleteStatement(tx, params.id));
  }

  @Handles(api.listBankLines)
  async lines(ctx: Context, { params, query }: Input<typeof api.listBankLines>): Promise<Page<BankLine>> {
    const [account] = await Promise.all([getMoneyAccount(ctx, params.id), ctx.freshen('sales')]);
    const filter = { accountId: account._id, state: query.state, ...during(query), ...searchFilter(query.q) };
    const page = await listPage(
      ctx.db(BankLines),
      { query, filter, sorts: { date: 'position' } },
      (line) => line,
    );
    const suggestions = await suggestFor(ctx, account, query.state === 'open' ? page.items : []);
    const items = page.items.map((line) => ({
      ...presentBankLine(line),
      suggestion: suggestions.get(line._id) ?? null,
    }));
    return { ...page, items };
  }

  @Handles(api.listMatchCandidates)
  async candidates(
    ctx: Context,
    { params }: Input<typeof api.listMatchCandidates>,
  ): Promise<Reply<typeof api.listMatchCandidates>> {
    const { accountId, date, amount } = await getBankLine(ctx, params.id);
    const near = during({ from: addDays(date, -CANDIDATE_DAYS), to: addDays(date, CANDIDATE_DAYS) });
    const found = await findUnmatched(ctx, await getMoneyAccount(ctx, accountId), near);
    const distanceOf = (booked: Booked): number =>
      Math.abs(daysBetween(date, booked.date)) + (booked.amount === amount ? 0 : CANDIDATE_DAYS + 1);
    return {
      items: found
        .sort((a, b) => distanceOf(a) - distanceOf(b))
        .slice(0, MAX_LINKED_LINES)
        .map(presentBooked),
    };
  }

  @Handles(api.matchBankLine)
  match(ctx: Context, { params, body }: Input<typeof api.matchBankLine>): Promise<BankLine> {
    return matchLine(ctx, params.id, body);
  }

  @Handles(api.unmatchBankLine)
  unmatch(ctx: Context, { params }: Input<typeof api.unmatchBankLine>): Promise<BankLine> {
    return ctx.command((tx) => unmatchLine(tx, params.id));
  }
}
