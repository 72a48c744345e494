import { Controller } from '@nestjs/common';
import { plannedPurchasesApi as api, type DraftedPurchases, type Input } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { topUpPurchaseOrders } from './top-up';

@Controller()
export class PlannedPurchasesController {
  @Handles(api.topUpPurchaseOrders)
  topUp(ctx: Context, { body }: Input<typeof api.topUpPurchaseOrders>): Promise<DraftedPurchases> {
    return topUpPurchaseOrders(ctx, body.lines);
  }
}
