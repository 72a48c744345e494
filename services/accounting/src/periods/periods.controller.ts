import { Controller } from '@nestjs/common';
import { periodsApi as api, type Input, type PeriodLock } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { closePeriod, reopenPeriod } from './change-lock';
import { readLock } from './period-lock.model';

@Controller()
export class PeriodsController {
  @Handles(api.getPeriodLock)
  async get(ctx: Context): Promise<PeriodLock> {
    return { lockedThrough: (await readLock(ctx)).through };
  }

  @Handles(api.closePeriod)
  close(ctx: Context, { params }: Input<typeof api.closePeriod>): Promise<PeriodLock> {
    return closePeriod(ctx, params.month);
  }

  @Handles(api.reopenPeriod)
  reopen(ctx: Context, { params }: Input<typeof api.reopenPeriod>): Promise<PeriodLock> {
    return reopenPeriod(ctx, params.month);
  }
}
