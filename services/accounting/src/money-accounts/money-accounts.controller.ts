import { Controller } from '@nestjs/common';
import {
  moneyAccountsApi as api,
  type Input,
  type MoneyAccount,
  type MoneyAccountChoice,
  type Reply,
  type Statement,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { postableUnder } from '../chart/account.model';
import { readStatement } from '../journal/statement';
import { during, FOREIGN_SIDES, Lines } from '../ledger/ledger.model';
import { balanceUnder, turnoverByAccount, turnoverUnder } from '../ledger/turnover';
import { changeAccount, createAccount, presentAccount, setOpeningBalance } from './keep-accounts';
import {
  chosenAccount,
  getMoneyAccount,
  MAIN_ACCOUNT_OF,
  MoneyAccounts,
  presentChoice,
} from './money-account.model';

const LIQUID_ASSETS = '10';
const BY_CODE = { sort: { code: 1 } } as const;

@Controller()
export class MoneyAccountsController {
  @Handles(api.listMoneyAccounts)
  async list(ctx: Context): Promise<Reply<typeof api.listMoneyAccounts>> {
    await ctx.freshen('sales');
    const accounts = await ctx.db(MoneyAccounts).find({}, BY_CODE);
    const turnovers = await turnoverByAccount(ctx, {}, LIQUID_ASSETS);
    const assigned = balanceUnder(turnovers, ...accounts.map(({ code }) => code));
    return {
      items: await Promise.all(accounts.map((account) => presentAccount(ctx, account))),
      unassigned: money.format(balanceUnder(turnovers, ...Object.values(MAIN_ACCOUNT_OF)) - assigned),
    };
  }

  @Handles(api.listMoneyAccountChoices)
  async choices(ctx: Context): Promise<{ items: MoneyAccountChoice[] }> {
    return { items: (await ctx.db(MoneyAccounts).find({ isArchived: false }, BY_CODE)).map(presentChoice) };
  }

  @Handles(api.createMoneyAccount)
  create(ctx: Context, { body }: Input<typeof api.createMoneyAccount>): Promise<MoneyAccount> {
    return createAccount(ctx, body);
  }

  @Handles(api.getMoneyAccount)
  async get(ctx: Context, { params }: Input<typeof api.getMoneyAccount>): Promise<MoneyAccount> {
    const [account] = await Promise.all([getMoneyAccount(ctx, params.id), ctx.freshen('sales')]);
    return presentAccount(ctx, account);
  }

  @Handles(api.changeMoneyAccount)
  async change(ctx: Context, { params, body }: Input<typeof api.changeMoneyAccount>): Promise<MoneyAccount> {
    await ctx.freshen('sales');
    return changeAccount(ctx, params.id, body);
  }

  @Handles(api.setOpeningBalance)
  open(ctx: Context, { params, body }: Input<typeof api.setOpeningBalance>): Promise<MoneyAccount> {
    return setOpeningBalance(ctx, params.id, body);
  }

  @Handles(api.getMoneyAccountStatement)
  async lines(
    ctx: Context,
    { params, query }: Input<typeof api.getMoneyAccountStatement>,
  ): Promise<Statement> {
    const [{ code, currency }] = await Promise.all([getMoneyAccount(ctx, params.id), ctx.freshen('sales')]);
    const account = { $in: await postableUnder(ctx, code) };
    if (currency === 'TRY') {
      return readStatement(ctx, query, {
        lines: { account },
        turnover: async (reader, period) =>
          turnoverUnder(await turnoverByAccount(reader, period, code), code),
      });
    }
    return readStatement(ctx, query, {
      lines: { account, 'foreign.currency': currency },
      inCurrency: true,
      turnover: (reader, period) => reader.db(Lines).sum({ account, ...during(period) }, FOREIGN_SIDES),
    });
  }

  @Handles(api.checkMoneyAccount)
  async check(
    ctx: Context,
    { params, query }: Input<typeof api.checkMoneyAccount>,
  ): Promise<MoneyAccountChoice> {
    return presentChoice(await chosenAccount(ctx, params.id, query, 'payment.accountId'));
  }
}
