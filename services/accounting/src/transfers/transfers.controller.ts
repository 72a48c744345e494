import { Controller } from '@nestjs/common';
import { moneyTransfersApi as api, type Input, type MoneyTransfer, type Page } from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { recordTransfer, reverseTransfer } from './record-transfer';
import { presentTransfer, Transfers } from './transfer.model';

@Controller()
export class TransfersController {
  @Handles(api.createMoneyTransfer)
  create(ctx: Context, { body }: Input<typeof api.createMoneyTransfer>): Promise<MoneyTransfer> {
    return ctx.command((tx) => recordTransfer(tx, body));
  }

  @Handles(api.listMoneyTransfers)
  list(ctx: Context, { query }: Input<typeof api.listMoneyTransfers>): Promise<Page<MoneyTransfer>> {
    const { q, from = '', to = '9' } = query;
    const filter = { ...searchFilter(q), date: { $gte: from, $lte: to } };
    return listPage(ctx.db(Transfers), { query, filter, sorts: { date: 'date' } }, presentTransfer);
  }

  @Handles(api.getMoneyTransfer)
  async get(ctx: Context, { params }: Input<typeof api.getMoneyTransfer>): Promise<MoneyTransfer> {
    return presentTransfer(await ctx.db(Transfers).get(params.id, 'Virman'));
  }

  @Handles(api.reverseMoneyTransfer)
  reverse(ctx: Context, { params, body }: Input<typeof api.reverseMoneyTransfer>): Promise<MoneyTransfer> {
    return ctx.command((tx) => reverseTransfer(tx, params.id, body));
  }
}
