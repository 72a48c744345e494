import { Controller } from '@nestjs/common';
import { issuingApi as api, type Input, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { sumIssued } from '../invoices/figures';
import { recountSeries } from '../series/recount';
import { settleAttempt } from './attempts';

// Only invoices can be issued so far.
const NONE = { count: 0, net: '0.00', vat: '0.00', withheld: '0.00', payable: '0.00' };

@Controller()
export class IssuingController {
  @Handles(api.settleAttempt)
  async settle(
    ctx: Context,
    { params }: Input<typeof api.settleAttempt>,
  ): Promise<Reply<typeof api.settleAttempt>> {
    return { outcome: await settleAttempt(ctx, params.attemptId) };
  }

  @Handles(api.getInvoiceFigures)
  recount(
    ctx: Context,
    { query }: Input<typeof api.getInvoiceFigures>,
  ): Promise<Reply<typeof api.getInvoiceFigures>> {
    return ctx.snapshot(async (reader, head) => ({
      head,
      sale: await sumIssued(reader, 'sale', { $lte: query.date }),
      purchase: await sumIssued(reader, 'purchase', { $lte: query.date }),
      saleReturn: NONE,
      purchaseReturn: NONE,
      cancelled: { sale: NONE, purchase: NONE, saleReturn: NONE, purchaseReturn: NONE },
      receivedNotInvoiced: '0.00',
      series: await recountSeries(reader),
    }));
  }
}
