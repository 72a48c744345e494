import { Controller } from '@nestjs/common';
import { yearEndApi as api, type Input, type YearEnd } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { freshenBooks } from '../postings/subscriptions';
import { closeYear, reopenYear } from './close-year';
import { readYearEnd } from './year-state';

@Controller()
export class YearEndController {
  @Handles(api.getYearEnd)
  async get(ctx: Context, { params }: Input<typeof api.getYearEnd>): Promise<YearEnd> {
    await freshenBooks(ctx);
    return ctx.snapshot((reader) => readYearEnd(reader, params.year));
  }

  @Handles(api.closeYear)
  close(ctx: Context, { params }: Input<typeof api.closeYear>): Promise<YearEnd> {
    return closeYear(ctx, params.year);
  }

  @Handles(api.reopenYear)
  reopen(ctx: Context, { params }: Input<typeof api.reopenYear>): Promise<YearEnd> {
    return reopenYear(ctx, params.year);
  }
}
