import { Controller } from '@nestjs/common';
import { itemsApi as api, type Input, type Item, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { Items, presentItem } from './item.model';
import { listItems } from './list-items';
import { createItem, updateItem } from './save-item';

@Controller()
export class ItemsController {
  @Handles(api.listItems)
  async list(ctx: Context, { query }: Input<typeof api.listItems>): Promise<Reply<typeof api.listItems>> {
    await ctx.freshen('sales');
    return listItems(ctx, query);
  }

  @Handles(api.getItem)
  async get(ctx: Context, { params }: Input<typeof api.getItem>): Promise<Item> {
    await ctx.freshen('sales');
    return presentItem(await ctx.db(Items).get(params.id, 'Ürün'));
  }

  @Handles(api.createItem)
  create(ctx: Context, { body }: Input<typeof api.createItem>): Promise<Item> {
    return createItem(ctx, body);
  }

  @Handles(api.updateItem)
  update(ctx: Context, { params, body }: Input<typeof api.updateItem>): Promise<Item> {
    return updateItem(ctx, params.id, body);
  }
}
