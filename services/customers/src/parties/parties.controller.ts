import { Controller } from '@nestjs/common';
import {
  partiesApi as api,
  partyExportApi,
  type FileBytes,
  type Input,
  type Page,
  type Party,
  type Reply,
} from '@ta/contracts';
import { Handles, sendTable, wholeList, type Context, type Exchange } from '@ta/service-kit';
import { partiesTable } from '../imports/export-parties';
import { listParties } from './list-parties';
import { Parties, presentParty } from './party.model';
import { createParty, updateParty } from './save-party';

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
