import { Controller } from '@nestjs/common';
import { issuingApi as api, type Input, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { recountDocuments } from '../invoices/figures';
import { lockMonths } from '../month-lock/month-lock';
import { recountSeries } from '../series/recount';
import { settleAttempt } from './attempts';

@Controller()
export class IssuingController {
  @Handles(api.settleAttempt)
  async settle(
    ctx: Context,
    { params }: Input<typeof api.settleAttempt>,
  ): Promise<Reply<typeof api.settleAttempt>> {
    return { outcome: await settleAttempt(ctx, params.attemptId) };
  }

  @Handles(api.lockMonths)
  async lock(ctx: Context, { body }: Input<typeof api.lockMonths>): Promise<Reply<typeof api.lockMonths>> {
    return { head: await lockMonths(ctx, body.through) };
  }

  @Handles(api.getInvoiceFigures)
  recount(
    ctx: Context,
    { query }: Input<typeof api.getInvoiceFigures>,
  ): Promise<Reply<typeof api.getInvoiceFigures>> {
    return ctx.snapshot(async (reader, head) => ({
      head,
      ...(await recountDocuments(reader, query.date)),
      series: await recountSeries(reader),
    }));
  }
}
