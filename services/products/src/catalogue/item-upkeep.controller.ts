import { Controller } from '@nestjs/common';
import { itemUpkeepApi as api, type Input, type Item, type Reply } from '@ta/contracts';
import { Handles, sendImage, type Context, type Exchange } from '@ta/service-kit';
import { listCategories } from './categories';
import { addItemImage, removeItemImage } from './item-images';
import { setArchived } from './save-item';

@Controller()
export class ItemUpkeepController {
  @Handles(api.listCategories)
  async categories(ctx: Context): Promise<Reply<typeof api.listCategories>> {
    return { items: await listCategories(ctx) };
  }

  @Handles(api.archiveItem)
  archive(ctx: Context, { params }: Input<typeof api.archiveItem>): Promise<Item> {
    return setArchived(ctx, params.id, true);
  }

  @Handles(api.restoreItem)
  restore(ctx: Context, { params }: Input<typeof api.restoreItem>): Promise<Item> {
    return setArchived(ctx, params.id, false);
  }

  @Handles(api.addItemImage)
  addImage(ctx: Context, { params, body }: Input<typeof api.addItemImage>): Promise<Item> {
    return addItemImage(ctx, params.id, body.image);
  }

  @Handles(api.removeItemImage)
  removeImage(ctx: Context, { params }: Input<typeof api.removeItemImage>): Promise<Item> {
    return removeItemImage(ctx, params.id, params.imageId);
  }

  @Handles(api.getItemImage)
  image(
    ctx: Context,
    { params }: Input<typeof api.getItemImage>,
    exchange: Exchange,
  ): Promise<Buffer<ArrayBuffer>> {
    return sendImage(ctx, params.id, exchange);
  }
}
