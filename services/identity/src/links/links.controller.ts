import { Controller } from '@nestjs/common';
import { linksApi as api, type Input, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { mintLink } from './links';

@Controller()
export class LinksController {
  @Handles(api.mintLink)
  async mint(ctx: Context, { params }: Input<typeof api.mintLink>): Promise<Reply<typeof api.mintLink>> {
    return { url: await mintLink(ctx, params.id) };
  }
}
