import { Controller } from '@nestjs/common';
import {
  bookReportsApi as api,
  type Ageing,
  type BooksSummary,
  type Input,
  type TrialBalance,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { freshenBooks } from '../postings/subscriptions';
import { readAgeing } from './ageing';
import { readSummary } from './summary';
import { readTrialBalance } from './trial-balance';

@Controller()
export class ReportsController {
  @Handles(api.getTrialBalance)
  async trialBalance(ctx: Context, { query }: Input<typeof api.getTrialBalance>): Promise<TrialBalance> {
    await freshenBooks(ctx);
    return ctx.snapshot((reader) => readTrialBalance(reader, query));
  }

  @Handles(api.getAgeing)
  async ageing(ctx: Context, { query }: Input<typeof api.getAgeing>): Promise<Ageing> {
    await ctx.freshen('sales');
    return readAgeing(ctx, query);
  }

  @Handles(api.getBooksSummary)
  async summary(ctx: Context): Promise<BooksSummary> {
    await freshenBooks(ctx);
    return ctx.snapshot((reader) => readSummary(reader, ctx.today()));
  }
}
