import { Controller } from '@nestjs/common';
import { MAX_LISTED_OPEN_ORDERS, openOrdersApi as api, type Input, type Reply } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { findDraftedPurchases, findRemainders, totalOf, type Remainder } from './remainders';

@Controller()
export class OpenOrdersController {
  @Handles(api.getOpenOrders)
  async get(
    ctx: Context,
    { params }: Input<typeof api.getOpenOrders>,
  ): Promise<Reply<typeof api.getOpenOrders>> {
    const remainders = await ctx.snapshot((reader) => findRemainders(reader, params.id));
    const listed = ctx.can('sales:view') ? remainders.slice(0, MAX_LISTED_OPEN_ORDERS) : [];
    return {
      toDeliver: totalOf(remainders, 'sale'),
      toReceive: totalOf(remainders, 'purchase'),
      orders: listed.map(({ order, left }) => ({
        id: order._id,
        number: order.number ?? '',
        direction: order.direction,
        partyName: order.party.name,
        dueDate: order.dueDate,
        remaining: quantity.format(left),
      })),
    };
  }

  @Handles(api.sumOpenOrders)
  async sum(ctx: Context): Promise<Reply<typeof api.sumOpenOrders>> {
    const remainders = await ctx.snapshot(async (reader) => [
      ...(await findRemainders(reader)),
      ...(await findDraftedPurchases(reader)),
    ]);
    const byProduct = new Map<string, Remainder[]>();
    for (const remainder of remainders) {
      const own = byProduct.get(remainder.productId) ?? [];
      own.push(remainder);
      byProduct.set(remainder.productId, own);
    }
    return {
      products: [...byProduct].map(([productId, own]) => ({
        productId,
        toDeliver: totalOf(own, 'sale'),
        toReceive: totalOf(own, 'purchase'),
        drafted: totalOf(own, 'purchase', true),
      })),
    };
  }
}
