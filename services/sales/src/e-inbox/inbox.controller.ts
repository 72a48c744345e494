import { Controller } from '@nestjs/common';
import {
  inboxApi as api,
  type FileBytes,
  type InboxDetail,
  type InboxReceipt,
  type InboxRow,
  type Input,
  type Page,
  type TradeDocument,
} from '@ta/contracts';
import { Handles, listPage, searchFilter, sendFile, type Context, type Exchange } from '@ta/service-kit';
import { choose, linkToTwin, makeDraft, restore, setAside } from './decide';
import { InboxEntries } from './inbox.model';
import { describeEntry, presentRow } from './present';
import { readOriginal, receiveFiles } from './receive';
import { getCompany, reviewEntry } from './review';

@Controller()
export class InboxController {
  @Handles(api.listInbox)
  async list(ctx: Context, { query }: Input<typeof api.listInbox>): Promise<Page<InboxRow>> {
    const company = await getCompany(ctx);
    const filter = { ...(query.stage && { stage: query.stage }), ...searchFilter(query.q) };
    const page = await listPage(
      ctx.db(InboxEntries),
      { query, filter, sorts: { date: 'date' } },
      (entry) => entry,
    );
    const items: InboxRow[] = [];
    for (const entry of page.items) items.push(await presentRow(ctx, await reviewEntry(ctx, entry, company)));
    return { ...page, items };
  }

  @Handles(api.uploadToInbox)
  async upload(ctx: Context, { body }: Input<typeof api.uploadToInbox>): Promise<{ items: InboxReceipt[] }> {
    return { items: await receiveFiles(ctx, body.files) };
  }

  @Handles(api.getInboxEntry)
  get(ctx: Context, { params }: Input<typeof api.getInboxEntry>): Promise<InboxDetail> {
    return describeEntry(ctx, params.id);
  }

  @Handles(api.getInboxFile)
  async file(
    ctx: Context,
    { params }: Input<typeof api.getInboxFile>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { name, bytes } = await readOriginal(ctx, params.id);
    return sendFile(exchange, name, bytes);
  }

  @Handles(api.matchInboxEntry)
  async match(ctx: Context, { params, body }: Input<typeof api.matchInboxEntry>): Promise<InboxDetail> {
    await choose(ctx, params.id, body);
    return describeEntry(ctx, params.id);
  }

  @Handles(api.draftInboxEntry)
  draft(ctx: Context, { params, body }: Input<typeof api.draftInboxEntry>): Promise<TradeDocument> {
    return makeDraft(ctx, params.id, body.despiteHolds);
  }

  @Handles(api.linkInboxEntry)
  async link(ctx: Context, { params }: Input<typeof api.linkInboxEntry>): Promise<InboxDetail> {
    await linkToTwin(ctx, params.id);
    return describeEntry(ctx, params.id);
  }

  @Handles(api.setInboxEntryAside)
  async setAside(ctx: Context, { params, body }: Input<typeof api.setInboxEntryAside>): Promise<InboxDetail> {
    await setAside(ctx, params.id, body.reason);
    return describeEntry(ctx, params.id);
  }

  @Handles(api.restoreInboxEntry)
  async restore(ctx: Context, { params }: Input<typeof api.restoreInboxEntry>): Promise<InboxDetail> {
    await restore(ctx, params.id);
    return describeEntry(ctx, params.id);
  }
}
