import { Controller } from '@nestjs/common';
import {
  MAX_LISTED_TAGS,
  partyUpkeepApi as api,
  type Input,
  type Party,
  type PartyDuplicate,
  type Reply,
} from '@ta/contracts';
import { PLACEHOLDER_TAX_NUMBERS } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { nameKeyOf } from './name-key';
import { Parties } from './party.model';
import { setArchived } from './save-party';

const MAX_DUPLICATES = 10;

@Controller()
export class PartyUpkeepController {
  @Handles(api.findDuplicates)
  async duplicates(
    ctx: Context,
    { query }: Input<typeof api.findDuplicates>,
  ): Promise<{ items: PartyDuplicate[] }> {
    const { name, exceptId = '' } = query;
    const taxNumber = PLACEHOLDER_TAX_NUMBERS.find((shared) => shared === query.taxNumber)
      ? undefined
      : query.taxNumber;
    const matches = [...(taxNumber ? [{ taxNumber }] : []), ...(name ? [{ nameKey: nameKeyOf(name) }] : [])];
    if (matches.length === 0) return { items: [] };

    const found = await ctx
      .db(Parties)
      .find({ $or: matches, _id: { $ne: exceptId } }, { limit: MAX_DUPLICATES });
    return {
      items: found.map((party) => ({
        id: party._id,
        code: party.code,
        name: party.name,
        archived: party.archived,
        reason: party.taxNumber === taxNumber ? 'taxNumber' : 'name',
      })),
    };
  }

  @Handles(api.listTags)
  async tags(ctx: Context): Promise<Reply<typeof api.listTags>> {
    const rows = await ctx
      .db(Parties)
      .aggregate<{ _id: string; count: number | bigint }>([
        { $match: { tags: { $gt: '' } } },
        { $unwind: '$tags' },
        { $group: { _id: '$tags', count: { $sum: 1 } } },
        { $sort: { count: -1, _id: 1 } },
        { $limit: MAX_LISTED_TAGS },
      ]);
    return { items: rows.map(({ _id, count }) => ({ tag: _id, count: Number(count) })) };
  }

  @Handles(api.archiveParty)
  archive(ctx: Context, { params }: Input<typeof api.archiveParty>): Promise<Party> {
    return setArchived(ctx, params.id, true);
  }

  @Handles(api.restoreParty)
  restore(ctx: Context, { params }: Input<typeof api.restoreParty>): Promise<Party> {
    return setArchived(ctx, params.id, false);
  }

  @Handles(api.countPriceListUsers)
  async priceListUsers(
    ctx: Context,
    { params }: Input<typeof api.countPriceListUsers>,
  ): Promise<{ count: number }> {
    return { count: await ctx.db(Parties).count({ priceListId: params.id }) };
  }
}
