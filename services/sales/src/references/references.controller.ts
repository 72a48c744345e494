import { Controller } from '@nestjs/common';
import { salesReferencesApi as api, type Input, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { Documents } from '../documents/document.model';
import { PriceLists } from '../price-lists/price-list.model';

@Controller()
export class ReferencesController {
  @Handles(api.findPriceList)
  async priceList(
    ctx: Context,
    { params }: Input<typeof api.findPriceList>,
  ): Promise<Reply<typeof api.findPriceList>> {
    return { name: (await ctx.db(PriceLists).findById(params.id))?.name ?? null };
  }

  @Handles(api.findQuote)
  async quote(ctx: Context, { params }: Input<typeof api.findQuote>): Promise<Reply<typeof api.findQuote>> {
    const quote = await ctx
      .db(Documents)
      .findOne({ _id: params.id, type: 'quote', direction: 'sale' }, { omit: ['lines'] });
    return { partyId: quote?.partyId ?? null };
  }
}
