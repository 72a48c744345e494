import { Controller } from '@nestjs/common';
import { DOCUMENT_NAMES, salesReferencesApi as api, type Input, type Reply } from '@ta/contracts';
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

  @Handles(api.findDocument)
  async document(
    ctx: Context,
    { params }: Input<typeof api.findDocument>,
  ): Promise<Reply<typeof api.findDocument>> {
    const found = await ctx.db(Documents).findOne({ _id: params.id }, { omit: ['lines'] });
    if (!found) return { document: null };
    const { type, direction, number } = found;
    return {
      document: {
        id: params.id,
        direction,
        name: [DOCUMENT_NAMES[type][direction], number].join(' ').trim(),
      },
    };
  }

  @Handles(api.findQuote)
  async quote(ctx: Context, { params }: Input<typeof api.findQuote>): Promise<Reply<typeof api.findQuote>> {
    const quote = await ctx
      .db(Documents)
      .findOne({ _id: params.id, type: 'quote', direction: 'sale' }, { omit: ['lines'] });
    return { partyId: quote?.partyId ?? null };
  }
}
