import { Controller } from '@nestjs/common';
import {
  chartApi,
  ledgerApi as api,
  type Account,
  type Input,
  type PostingRules,
  type Reply,
  type Statement,
} from '@ta/contracts';
import { EXPENSE_ACCOUNTS, money } from '@ta/domain';
import { conflict, Handles, type Context } from '@ta/service-kit';
import { readStatement } from '../journal/statement';
import { balanceOf, turnoverByAccount, turnoverUnder, type Turnovers } from '../ledger/turnover';
import { freshenBooks } from '../postings/subscriptions';
import { CASH_ACCOUNTS } from '../statements/flow-rules';
import { Accounts, accountsByCode, getAccount, postableUnder, type AccountRecord } from './account.model';
import { mainAccountOf } from './codes';
import { readPostingRules, savePostingRules } from './posting-rules';
import { addSubAccount, renameSubAccount } from './sub-accounts';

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

  @Handles(chartApi.createAccount)
  create(ctx: Context, { body }: Input<typeof chartApi.createAccount>): Promise<Account> {
    return ctx.command(async (tx) => {
      checkNotMoneyAccount(body.parent);
      const account = await addSubAccount(tx, body.parent, body.name, body.number || undefined);
      tx.audit({
        action: 'account.opened',
        recordId: account._id,
        summary: `Hesap açıldı: ${account.code} ${account.name}`,
      });
      return presentAccount(account, []);
    });
  }

  @Handles(chartApi.renameAccount)
  rename(ctx: Context, { params, body: { name } }: Input<typeof chartApi.renameAccount>): Promise<Account> {
    return ctx.command(async (tx) => {
      const account = await getAccount(tx, params.code);
      const { _id: recordId, code } = account;
      if (!code.includes('.')) throw conflict('account/statutory', 'Tekdüzen hesapların adı değiştirilemez');
      checkNotMoneyAccount(code);
      await renameSubAccount(tx, code, name);
      tx.audit({
        action: 'account.renamed',
        recordId,
        summary: `${code} hesabının adı değişti: ${account.name} → ${name}`,
      });
      return presentAccount({ ...account, name }, await turnoverByAccount(tx, {}, code));
    });
  }

  @Handles(chartApi.getPostingRules)
  postingRules(ctx: Context): Promise<PostingRules> {
    return readPostingRules(ctx);
  }

  @Handles(chartApi.savePostingRules)
  savePostingRules(ctx: Context, { body }: Input<typeof chartApi.savePostingRules>): Promise<PostingRules> {
    return ctx.command((tx) => savePostingRules(tx, body));
  }

  @Handles(api.getAccountStatement)
  async lines(ctx: Context, { params, query }: Input<typeof api.getAccountStatement>): Promise<Statement> {
    const { code } = await getAccount(ctx, params.code);
    const below = await postableUnder(ctx, code);
    await freshenBooks(ctx);
    return readStatement(ctx, query, {
      lines: { account: { $in: below } },
      turnover: async (reader, period) => turnoverUnder(await turnoverByAccount(reader, period, code), code),
    });
  }
}

function checkNotMoneyAccount(code: string): void {
  if (!CASH_ACCOUNTS.includes(mainAccountOf(code))) return;
  const detail = 'Kasa, banka ve POS hesapları “Kasa ve banka” ekranından açılır ve düzenlenir';
  throw conflict('account/money-account', detail, 'parent');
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
