import { Controller } from '@nestjs/common';
import { revaluationApi as api, type Input, type Revaluation } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { postRevaluation, previewRevaluation } from './revaluation';

@Controller()
export class RevaluationController {
  @Handles(api.previewRevaluation)
  async preview(ctx: Context, { query }: Input<typeof api.previewRevaluation>): Promise<Revaluation> {
    await ctx.freshen('sales', 'customers');
    return ctx.snapshot((reader) => previewRevaluation(reader, query.date));
  }

  @Handles(api.postRevaluation)
  async post(ctx: Context, { body }: Input<typeof api.postRevaluation>): Promise<Revaluation> {
    await ctx.freshen('sales', 'customers');
    return ctx.command((tx) => postRevaluation(tx, body.date));
  }
}
