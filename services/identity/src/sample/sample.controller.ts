import { Controller } from '@nestjs/common';
import { sampleApi as api, type Done, type Input, type Reply } from '@ta/contracts';
import { defineGlobalModel, field, Handles, type Context } from '@ta/service-kit';

export const SampleChapters = defineGlobalModel('sampleChapters', { finishedAt: field.moment() });

@Controller()
export class SampleController {
  @Handles(api.listFinishedChapters)
  async listFinished(ctx: Context): Promise<Reply<typeof api.listFinishedChapters>> {
    return { names: (await ctx.db(SampleChapters).find()).map((chapter) => chapter._id) };
  }

  @Handles(api.finishChapter)
  async finish(ctx: Context, { body }: Input<typeof api.finishChapter>): Promise<Done> {
    await ctx.write((tx) => tx.db(SampleChapters).save({ _id: body.name, finishedAt: tx.now }));
    return { ok: true };
  }
}
