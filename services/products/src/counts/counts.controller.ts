import { Controller } from '@nestjs/common';
import {
  countsApi as api,
  type CountLine,
  type CountSheet,
  type Input,
  type Page,
  type StockCount,
} from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { readWarehouseNames } from '../warehouses/warehouse.model';
import { Counts, presentCount } from './count.model';
import { scan, setLine } from './fill-count';
import { cancelCount, openCount } from './open-count';
import { postCount } from './post-count';
import { listCountLines, presentSheet } from './read-counts';

@Controller()
export class CountsController {
  @Handles(api.listCounts)
  async list(ctx: Context, { query }: Input<typeof api.listCounts>): Promise<Page<StockCount>> {
    const { status, warehouseId } = query;
    const filter = {
      ...(status && { status }),
      ...(warehouseId && { warehouseId }),
      ...searchFilter(query.q),
    };
    const nameOf = await readWarehouseNames(ctx);
    return listPage(ctx.db(Counts), { query, filter, sorts: { createdAt: '_id' } }, (count) =>
      presentCount(count, nameOf(count.warehouseId)),
    );
  }

  @Handles(api.getCount)
  async get(ctx: Context, { params }: Input<typeof api.getCount>): Promise<CountSheet> {
    await ctx.freshen('sales');
    return ctx.snapshot(async (reader) =>
      presentSheet(reader, await reader.db(Counts).get(params.id, 'Sayım'), ctx.today()),
    );
  }

  @Handles(api.openCount)
  open(ctx: Context, { body }: Input<typeof api.openCount>): Promise<CountSheet> {
    return openCount(ctx, body);
  }

  @Handles(api.listCountLines)
  async listLines(ctx: Context, input: Input<typeof api.listCountLines>): Promise<Page<CountLine>> {
    await ctx.freshen('sales');
    return listCountLines(ctx, input);
  }

  @Handles(api.setCountLine)
  setLine(ctx: Context, input: Input<typeof api.setCountLine>): Promise<CountLine> {
    return setLine(ctx, input);
  }

  @Handles(api.scanIntoCount)
  scan(ctx: Context, input: Input<typeof api.scanIntoCount>): Promise<CountLine> {
    return scan(ctx, input);
  }

  @Handles(api.postCount)
  post(ctx: Context, { params, body }: Input<typeof api.postCount>): Promise<CountSheet> {
    return postCount(ctx, params.id, body);
  }

  @Handles(api.cancelCount)
  cancel(ctx: Context, { params }: Input<typeof api.cancelCount>): Promise<CountSheet> {
    return cancelCount(ctx, params.id);
  }
}
