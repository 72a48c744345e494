import { Controller } from '@nestjs/common';
import { ledgerApi as api, type Account, type Input, type Reply, type Statement } from '@ta/contracts';
import { EXPENSE_ACCOUNTS, money } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { readStatement } from '../journal/statement';
import { balanceOf, turnoverByAccount, turnoverUnder, under, type Turnovers } from '../ledger/turnover';
import { freshenBooks } from '../postings/subscriptions';
import { Accounts, accountsByCode, getAccount, type AccountRecord } from './account.model';

@Controller()
export class ChartController {
  @Handles(api.listAccounts)
  async list(ctx: Context): Promise<{ items: Account[] }> {
    await freshenBooks(ctx);
    const accounts = await ctx.db(Accounts).find({}, { sort: { code: 1 } });
    const turnovers = await turnoverByAccount(ctx, {});
    return { items: accounts.map((account) => presentAccount(account, turnovers)) };
  }

  @Handles(api.listExpenseAccounts)
  async expenseAccounts(ctx: Context): Promise<Reply<typeof api.listExpenseAccounts>> {
    const codes = EXPENSE_ACCOUNTS.map(({ code }) => code);
    const chart = await accountsByCode(ctx, codes);
    return {
      items: EXPENSE_ACCOUNTS.map(({ code, name }) => ({ code, name: chart.get(code)?.name ?? name })),
    };
  }

  @Handles(api.getAccount)
  async get(ctx: Context, { params }: Input<typeof api.getAccount>): Promise<Account> {
    const account = await getAccount(ctx, params.code);
    await freshenBooks(ctx);
    return presentAccount(account, await turnoverByAccount(ctx, {}, account.code));
  }

  @Handles(api.getAccountStatement)
  async lines(ctx: Context, { params, query }: Input<typeof api.getAccountStatement>): Promise<Statement> {
    const { code } = await getAccount(ctx, params.code);
    // Named one by one, their lines come from the index already in order.
    const below = await ctx.db(Accounts).find({ code: under(code), isPostable: true });
    await freshenBooks(ctx);
    return readStatement(ctx, query, {
      lines: { account: { $in: below.map((account) => account.code) } },
      turnover: async (reader, period) => turnoverUnder(await turnoverByAccount(reader, period, code), code),
    });
  }
}

function presentAccount({ code, name, normalSide, isPostable }: AccountRecord, all: Turnovers): Account {
  const turnover = turnoverUnder(all, code);
  return {
    code,
    name,
    normalSide,
    isPostable,
    debit: money.format(turnover.debit),
    credit: money.format(turnover.credit),
    balance: money.format(balanceOf(turnover)),
  };
}
