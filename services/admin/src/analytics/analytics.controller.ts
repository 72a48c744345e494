import { Controller } from '@nestjs/common';
import { analyticsApi as api, type Analytics, type Input, type Usage } from '@ta/contracts';
import { addDays, businessDateAt, DEFAULT_TIME_ZONE, type BusinessDate } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { readAnalytics } from './analytics';
import { readUsage } from './usage';

function lastDays(ctx: Context, length: number): BusinessDate[] {
  const today = businessDateAt(ctx.now(), DEFAULT_TIME_ZONE);
  return Array.from({ length }, (_, index) => addDays(today, index + 1 - length));
}

@Controller()
export class AnalyticsController {
  @Handles(api.getAnalytics)
  analytics(ctx: Context, { query }: Input<typeof api.getAnalytics>): Promise<Analytics> {
    return readAnalytics(ctx, lastDays(ctx, query.days));
  }

  @Handles(api.getUsage)
  usage(ctx: Context, { params, query }: Input<typeof api.getUsage>): Promise<Usage> {
    return readUsage(ctx, params.id, lastDays(ctx, query.days));
  }
}
