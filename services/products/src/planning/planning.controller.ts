import { Controller } from '@nestjs/common';
import { planningApi as api, type DraftedPurchases, type Input, type Plan, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { draftPlannedPurchases, openPlannedWorkOrders } from './carry-out';
import { readPlan } from './read-plan';

@Controller()
export class PlanningController {
  @Handles(api.getPlan)
  get(ctx: Context): Promise<Plan> {
    return readPlan(ctx);
  }

  @Handles(api.openPlannedWorkOrders)
  openWorkOrders(
    ctx: Context,
    { body }: Input<typeof api.openPlannedWorkOrders>,
  ): Promise<Reply<typeof api.openPlannedWorkOrders>> {
    return openPlannedWorkOrders(ctx, body.productIds);
  }

  @Handles(api.draftPlannedPurchases)
  draftPurchases(ctx: Context, { body }: Input<typeof api.draftPlannedPurchases>): Promise<DraftedPurchases> {
    return draftPlannedPurchases(ctx, body);
  }
}
