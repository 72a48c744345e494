import { Controller } from '@nestjs/common';
import {
  partiesApi as api,
  partyExportApi,
  PartyRole,
  type FileBytes,
  type Input,
  type Page,
  type Party,
  type Reply,
} from '@ta/contracts';
import {
  Handles,
  listPage,
  searchFilter,
  sendTable,
  wholeList,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { partiesTable } from '../imports/export-parties';
import { Parties, PartyTotals, presentParty, SEARCH_INDEX } from './party.model';
import { createParty, updateParty } from './save-party';

async function listParties(
  ctx: Context,
  query: Input<typeof api.listParties>['query'],
): Promise<Page<Party>> {
  const filter = {
    ...searchFilter(query.q),
    archived: query.archived ?? false,
    // Naming every role lets the index that begins with them keep the order.
    roleKey: { $in: [...(query.role ? [query.role] : PartyRole.options), 'both' as const] },
    ...(query.tag && { tags: query.tag }),
    ...(query.priceListId && { priceListId: query.priceListId }),
  };
  const sorts = { name: 'sortName', code: 'code', createdAt: '_id' };
  // After a search for a common word, MongoDB would walk the names in order for a rare one too.
  const hint = query.q ? SEARCH_INDEX : undefined;
  const total = PartyTotals.covers(filter)
    ? (await PartyTotals.sum(ctx, filter)).count
    : ctx.db(Parties).count(filter, { hint });
  return listPage(ctx.db(Parties), { query, filter, sorts, total, hint }, presentParty);
}

@Controller()
export class PartiesController {
  @Handles(api.listParties)
  list(ctx: Context, { query }: Input<typeof api.listParties>): Promise<Page<Party>> {
    return listParties(ctx, query);
  }

  @Handles(api.getParty)
  async get(ctx: Context, { params }: Input<typeof api.getParty>): Promise<Party> {
    return presentParty(await ctx.db(Parties).get(params.id, 'Cari'));
  }

  @Handles(api.recogniseParties)
  async recognise(
    ctx: Context,
    { body: { ibans, words } }: Input<typeof api.recogniseParties>,
  ): Promise<Reply<typeof api.recogniseParties>> {
    const among = { $in: words };
    // A party's words begin with those of its name.
    const named = { words: among, 'words.0': among };
    const items = await ctx
      .db(Parties)
      .aggregate<Party>([
        { $match: { archived: false, $or: [{ iban: { $in: ibans } }, { taxNumber: among }, named] } },
        { $project: { _id: 0, id: '$_id', name: 1, taxNumber: 1, iban: 1 } },
      ]);
    return { items };
  }

  @Handles(api.createParty)
  create(ctx: Context, { body }: Input<typeof api.createParty>): Promise<Party> {
    return createParty(ctx, body);
  }

  @Handles(api.updateParty)
  update(ctx: Context, { params, body }: Input<typeof api.updateParty>): Promise<Party> {
    return updateParty(ctx, params.id, body);
  }

  @Handles(partyExportApi.exportParties)
  async export(
    ctx: Context,
    { query }: Input<typeof partyExportApi.exportParties>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendTable(
      ctx,
      exchange,
      query.format,
      partiesTable(await wholeList((page) => listParties(ctx, { ...query, ...page }))),
    );
  }
}
