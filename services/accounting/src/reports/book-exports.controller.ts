import { Controller } from '@nestjs/common';
import { bookExportsApi as api, type FileBytes, type Input } from '@ta/contracts';
import { Handles, sendTable, type Context, type Exchange } from '@ta/service-kit';
import { ledgerTable } from '../journal/book-tables';
import { sendBooksTable } from '../statements/read-books';
import { ageingTable } from './ageing-table';
import { trialBalanceTable } from './trial-balance';

@Controller()
export class BookExportsController {
  @Handles(api.exportTrialBalance)
  trialBalance(
    ctx: Context,
    { query }: Input<typeof api.exportTrialBalance>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, (reader) => trialBalanceTable(reader, query));
  }

  @Handles(api.exportGeneralLedger)
  ledger(
    ctx: Context,
    { query }: Input<typeof api.exportGeneralLedger>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendBooksTable(ctx, exchange, query.format, (reader) => ledgerTable(reader, query, query.account));
  }

  @Handles(api.exportAgeing)
  async ageing(
    ctx: Context,
    { query }: Input<typeof api.exportAgeing>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    await ctx.freshen('sales');
    return sendTable(ctx, exchange, query.format, await ageingTable(ctx, query.side, query.date));
  }
}
