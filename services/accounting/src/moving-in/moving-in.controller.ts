import { Controller } from '@nestjs/common';
import {
  movingInApi as api,
  type Done,
  type Input,
  type MovingIn,
  type OpeningItem,
  type Page,
  type Reply,
} from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { readMovingIn } from './differences';
import { setMovingDate } from './moving-date';
import { MovingIns, OpeningItems, presentOpeningItem } from './moving-in.model';
import { withdrawItem, withdrawSome } from './withdraw';

@Controller()
export class MovingInController {
  @Handles(api.getMovingIn)
  async read(ctx: Context): Promise<MovingIn> {
    await ctx.freshen('products');
    return ctx.snapshot(readMovingIn);
  }

  @Handles(api.setMovingDate)
  setDate(ctx: Context, { body }: Input<typeof api.setMovingDate>): Promise<Done> {
    return setMovingDate(ctx, body.date);
  }

  @Handles(api.getMovingDate)
  async date(ctx: Context): Promise<Reply<typeof api.getMovingDate>> {
    return { date: (await ctx.db(MovingIns).findById(ctx.companyId))?.date ?? null };
  }

  @Handles(api.listOpeningItems)
  list(ctx: Context, { query }: Input<typeof api.listOpeningItems>): Promise<Page<OpeningItem>> {
    const filter = { ...searchFilter(query.q), ...(query.kind && { kind: query.kind }) };
    return listPage(
      ctx.db(OpeningItems),
      { query, filter, sorts: { party: 'sortName' } },
      presentOpeningItem,
    );
  }

  @Handles(api.withdrawOpeningItem)
  withdrawOne(ctx: Context, { params }: Input<typeof api.withdrawOpeningItem>): Promise<Done> {
    return withdrawItem(ctx, params.id);
  }

  @Handles(api.withdrawOpenings)
  withdraw(
    ctx: Context,
    { body }: Input<typeof api.withdrawOpenings>,
  ): Promise<Reply<typeof api.withdrawOpenings>> {
    return withdrawSome(ctx, body);
  }
}
