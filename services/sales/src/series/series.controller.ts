import { Controller } from '@nestjs/common';
import { seriesApi as api, type Input, type Series } from '@ta/contracts';
import { yearOf } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { changeSeries, presentSeries } from './change-series';
import { readNumbering } from './series.model';

@Controller()
export class SeriesController {
  @Handles(api.getSeries)
  async get(ctx: Context, { params, query }: Input<typeof api.getSeries>): Promise<Series> {
    const numbering = await readNumbering(ctx, { type: 'invoice', direction: params.direction });
    return presentSeries(params.direction, numbering, query.year ?? yearOf(ctx.today()));
  }

  @Handles(api.changeSeries)
  change(ctx: Context, { params, body }: Input<typeof api.changeSeries>): Promise<Series> {
    return changeSeries(ctx, params.direction, body);
  }
}
