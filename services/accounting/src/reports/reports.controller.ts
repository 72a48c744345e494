import { Controller } from '@nestjs/common';
import {
  bookReportsApi as api,
  type Ageing,
  type AgeingItems,
  type BooksSummary,
  type GeneralLedger,
  type Input,
  type TrialBalance,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { readBooks } from '../statements/read-books';
import { readAgeing } from './ageing';
import { readAgeingItems } from './ageing-items';
import { readGeneralLedger } from './general-ledger';
import { readSummary } from './summary';
import { readTrialBalance } from './trial-balance';

@Controller()
export class ReportsController {
  @Handles(api.getTrialBalance)
  trialBalance(ctx: Context, { query }: Input<typeof api.getTrialBalance>): Promise<TrialBalance> {
    return readBooks(ctx, (reader) => readTrialBalance(reader, query));
  }

  @Handles(api.getGeneralLedger)
  generalLedger(ctx: Context, { query }: Input<typeof api.getGeneralLedger>): Promise<GeneralLedger> {
    return readBooks(ctx, (reader) => readGeneralLedger(reader, query));
  }

  @Handles(api.getAgeing)
  async ageing(ctx: Context, { query }: Input<typeof api.getAgeing>): Promise<Ageing> {
    await ctx.freshen('sales');
    return readAgeing(ctx, query);
  }

  @Handles(api.listAgeingItems)
  async ageingItems(ctx: Context, { query }: Input<typeof api.listAgeingItems>): Promise<AgeingItems> {
    await ctx.freshen('sales');
    return readAgeingItems(ctx, query);
  }

  @Handles(api.getBooksSummary)
  summary(ctx: Context): Promise<BooksSummary> {
    return readBooks(ctx, (reader) => readSummary(reader, ctx.today()));
  }
}
