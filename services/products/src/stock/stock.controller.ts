import { Controller } from '@nestjs/common';
import {
  stockApi as api,
  type Input,
  type Page,
  type ProductMove,
  type Reply,
  type StockMove,
} from '@ta/contracts';
import { money, unitPrice } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { Items } from '../catalogue/item.model';
import { STOCK_FILTERS } from '../catalogue/list-items';
import { listDocumentValues } from './document-values';
import { listRecosts } from './finish-replays';
import { knownUnitCost } from './known-cost';
import { listLabelledMoves, listMoves } from './list-moves';
import { lockMonths } from './month-lock';
import { recountStock } from './recount';

@Controller()
export class StockController {
  @Handles(api.listMoves)
  async listMoves(ctx: Context, { params, query }: Input<typeof api.listMoves>): Promise<Page<StockMove>> {
    await ctx.freshen('sales');
    const item = await ctx.db(Items).get(params.id, 'Ürün');
    return listMoves(ctx, { ...query, productId: item._id });
  }

  @Handles(api.listAllMoves)
  async listAllMoves(ctx: Context, { query }: Input<typeof api.listAllMoves>): Promise<Page<ProductMove>> {
    await ctx.freshen('sales');
    return listLabelledMoves(ctx, query);
  }

  @Handles(api.listRecosts)
  async listRecosts(ctx: Context): Promise<Reply<typeof api.listRecosts>> {
    await ctx.freshen('sales');
    return listRecosts(ctx);
  }

  @Handles(api.listKnownCosts)
  async listKnownCosts(
    ctx: Context,
    { query }: Input<typeof api.listKnownCosts>,
  ): Promise<Reply<typeof api.listKnownCosts>> {
    await ctx.freshen('sales');
    const items = [];
    for (const item of (await ctx.db(Items).mapByIds(query.ids)).values()) {
      const cost = await knownUnitCost(ctx, item, query.date);
      items.push({ productId: item._id, unitCost: cost === null ? null : unitPrice.format(cost) });
    }
    return { items };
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

  @Handles(api.listDocumentValues)
  documentValues(
    ctx: Context,
    { query }: Input<typeof api.listDocumentValues>,
  ): Promise<Reply<typeof api.listDocumentValues>> {
    return listDocumentValues(ctx, query);
  }

  @Handles(api.getStockFigures)
  figures(
    ctx: Context,
    { query }: Input<typeof api.getStockFigures>,
  ): Promise<Reply<typeof api.getStockFigures>> {
    return recountStock(ctx, query.date);
  }
}
