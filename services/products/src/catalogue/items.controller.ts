import { Controller } from '@nestjs/common';
import {
  itemExportApi,
  itemsApi as api,
  type FileBytes,
  type Input,
  type Item,
  type Reply,
} from '@ta/contracts';
import { Handles, sendTable, wholeList, type Context, type Exchange } from '@ta/service-kit';
import { itemsTable } from './export-items';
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

  @Handles(itemExportApi.exportItems)
  async export(
    ctx: Context,
    { query }: Input<typeof itemExportApi.exportItems>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendTable(
      ctx,
      exchange,
      query.format,
      itemsTable(await wholeList((page) => listItems(ctx, { ...query, ...page }))),
    );
  }
}
