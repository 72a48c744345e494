import { Controller } from '@nestjs/common';
import { seriesApi as api, type Input, type Reply, type Series } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { changeSeries, getSeries } from './change-series';
import { ALL_KINDS, seriesKindOf } from './series.model';

@Controller()
export class SeriesController {
  @Handles(api.listSeries)
  async list(ctx: Context, { query }: Input<typeof api.listSeries>): Promise<Reply<typeof api.listSeries>> {
    return { items: await Promise.all(ALL_KINDS.map((kind) => getSeries(ctx, kind, query.year))) };
  }

  @Handles(api.getSeries)
  get(ctx: Context, { params, query }: Input<typeof api.getSeries>): Promise<Series> {
    return getSeries(
      ctx,
      seriesKindOf({ type: query.type ?? 'invoice', direction: params.direction }, query.eInvoice),
      query.year,
    );
  }

  @Handles(api.changeSeries)
  change(ctx: Context, { params, body }: Input<typeof api.changeSeries>): Promise<Series> {
    return changeSeries(ctx, params.direction, body);
  }
}
