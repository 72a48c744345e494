import { Controller } from '@nestjs/common';
import { imagesApi as api, urlOf, type Input } from '@ta/contracts';
import { Handles, sendImage, type Context, type Exchange } from '@ta/service-kit';

/** Where a screen finds an image that `storeImage` has kept. */
export const imageUrlOf = (id: string | null): string | null => id && urlOf(api.getImage, { params: { id } });

@Controller()
export class ImagesController {
  @Handles(api.getImage)
  get(
    ctx: Context,
    { params }: Input<typeof api.getImage>,
    exchange: Exchange,
  ): Promise<Buffer<ArrayBuffer>> {
    return sendImage(ctx, params.id, exchange);
  }
}
