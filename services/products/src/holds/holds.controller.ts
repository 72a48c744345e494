import { Controller } from '@nestjs/common';
import { stockApi as api, type Done, type Input } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { holdGoods } from './hold-goods';

@Controller()
export class HoldsController {
  @Handles(api.holdGoods)
  async hold(ctx: Context, { params, body }: Input<typeof api.holdGoods>): Promise<Done> {
    await holdGoods(ctx, params.attemptId, body);
    return { ok: true };
  }
}
