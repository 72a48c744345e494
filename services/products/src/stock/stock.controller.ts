import { Controller } from '@nestjs/common';
import { stockApi as api, type Input, type Page, type Reply, type StockMove } from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, listPage, type Context } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { STOCK_FILTERS } from '../catalogue/list-items';
import { lockMonths } from './month-lock';
import { Moves, presentMove } from './move.model';
import { recountStock } from './recount';

@Controller()
export class StockController {
  @Handles(api.listMoves)
  async listMoves(ctx: Context, { params, query }: Input<typeof api.listMoves>): Promise<Page<StockMove>> {
    await ctx.freshen('sales');
    const item = await ctx.db(Items).get(params.id, 'Ürün');
    return listPage(
      ctx.db(Moves),
      { query, filter: { itemId: item._id }, sorts: { date: 'order' } },
      presentMove,
    );
  }

  @Handles(api.getStockSummary)
  async summary(ctx: Context): Promise<Reply<typeof api.getStockSummary>> {
    await ctx.freshen('sales');
    const items = ctx.db(Items);
    const [{ value }, inStock, outOfStock] = await Promise.all([
      items.sum(STOCK_FILTERS.in, { value: 'stock.value' }),
      items.count(STOCK_FILTERS.in),
      items.count(STOCK_FILTERS.out),
    ]);
    return { value: money.format(value), inStock, outOfStock };
  }

  @Handles(api.lockStockMonths)
  lock(
    ctx: Context,
    { body }: Input<typeof api.lockStockMonths>,
  ): Promise<Reply<typeof api.lockStockMonths>> {
    return lockMonths(ctx, body);
  }

  @Handles(api.getStockFigures)
  figures(
    ctx: Context,
    { query }: Input<typeof api.getStockFigures>,
  ): Promise<Reply<typeof api.getStockFigures>> {
    return recountStock(ctx, query.date);
  }
}
