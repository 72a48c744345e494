import { Controller } from '@nestjs/common';
import {
  stockReportsApi as api,
  type FileBytes,
  type Input,
  type NotificationFeed,
  type Reply,
} from '@ta/contracts';
import { Handles, pageFrom, sendTable, type Context, type Exchange, type Reader } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { readCostHistory } from './cost-history';
import { listLowStockAlerts } from './low-stock';
import { slowMoversTable, valuationTable } from './report-tables';
import { findSlowMovers, presentSlowMover } from './slow-movers';
import { totalsOf, valueStock } from './valuation';
import { presentValued, totalValueOf } from './valued-rows';

/** One moment's figures, with the documents issued just before in them. */
async function readFresh<T>(ctx: Context, read: (reader: Reader) => Promise<T>): Promise<T> {
  await ctx.freshen('sales');
  return ctx.report(read);
}

@Controller()
export class ReportsController {
  @Handles(api.getValuation)
  async valuation(
    ctx: Context,
    { query }: Input<typeof api.getValuation>,
  ): Promise<Reply<typeof api.getValuation>> {
    const rows = await readFresh(ctx, (reader) => valueStock(reader, query, query.date ?? ctx.today()));
    return { ...pageFrom(rows, query, presentValued), totals: totalsOf(rows) };
  }

  @Handles(api.exportValuation)
  async exportValuation(
    ctx: Context,
    { query }: Input<typeof api.exportValuation>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const date = query.date ?? ctx.today();
    const rows = await readFresh(ctx, (reader) => valueStock(reader, query, date));
    return sendTable(ctx, exchange, query.format, valuationTable(rows, query, date));
  }

  @Handles(api.getValuationTable)
  async valuationTable(
    ctx: Context,
    { query }: Input<typeof api.getValuationTable>,
  ): Promise<Reply<typeof api.getValuationTable>> {
    const rows = await readFresh(ctx, (reader) => valueStock(reader, query, query.date));
    return valuationTable(rows, query, query.date);
  }

  @Handles(api.listSlowMovers)
  async slowMovers(
    ctx: Context,
    { query }: Input<typeof api.listSlowMovers>,
  ): Promise<Reply<typeof api.listSlowMovers>> {
    const rows = await readFresh(ctx, (reader) => findSlowMovers(reader, query, ctx.today()));
    return { ...pageFrom(rows, query, presentSlowMover), totals: { value: totalValueOf(rows) } };
  }

  @Handles(api.exportSlowMovers)
  async exportSlowMovers(
    ctx: Context,
    { query }: Input<typeof api.exportSlowMovers>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const rows = await readFresh(ctx, (reader) => findSlowMovers(reader, query, ctx.today()));
    return sendTable(ctx, exchange, query.format, slowMoversTable(rows, query, ctx.today()));
  }

  @Handles(api.getCostHistory)
  async costs(
    ctx: Context,
    { params }: Input<typeof api.getCostHistory>,
  ): Promise<Reply<typeof api.getCostHistory>> {
    await ctx.freshen('sales');
    const item = await ctx.db(Items).get(params.id, 'Ürün');
    return { items: await readCostHistory(ctx, item._id) };
  }

  @Handles(api.listLowStockAlerts)
  async alerts(ctx: Context): Promise<NotificationFeed> {
    await ctx.applyAnnounced();
    return listLowStockAlerts(ctx);
  }
}
