import { Controller } from '@nestjs/common';
import { ratesApi as api, type ExchangeRate, type Input, type Page, type Reply } from '@ta/contracts';
import { Handles, listPage, type Context } from '@ta/service-kit';
import { findRateOn, presentRate, Rates } from './rate.model';
import { importBulletin, setRate } from './save-rates';

@Controller()
export class RatesController {
  @Handles(api.getRateOn)
  async rateOn(
    ctx: Context,
    { params, query }: Input<typeof api.getRateOn>,
  ): Promise<Reply<typeof api.getRateOn>> {
    const found = await findRateOn(ctx, params.currency, query.date ?? ctx.today());
    return { found: found && presentRate(found) };
  }

  @Handles(api.listRates)
  list(ctx: Context, { query }: Input<typeof api.listRates>): Promise<Page<ExchangeRate>> {
    const { from = '', to = '9', currency } = query;
    const filter = { date: { $gte: from, $lte: to }, ...(currency && { currency }) };
    return listPage(ctx.db(Rates), { query, filter, sorts: { date: 'date' } }, presentRate);
  }

  @Handles(api.setRate)
  set(ctx: Context, { body }: Input<typeof api.setRate>): Promise<ExchangeRate> {
    return setRate(ctx, body);
  }

  @Handles(api.importBulletin)
  import(
    ctx: Context,
    { body }: Input<typeof api.importBulletin>,
  ): Promise<Reply<typeof api.importBulletin>> {
    return importBulletin(ctx, body.date);
  }
}
