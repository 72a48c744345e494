import { Controller } from '@nestjs/common';
import { ledgerApi as api, type Input, type JournalEntry, type Page } from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { during, Entries } from '../ledger/ledger.model';
import { freshenBooks } from '../postings/subscriptions';
import { entryPresenter } from './present-entry';

@Controller()
export class JournalController {
  @Handles(api.listJournalEntries)
  async list(ctx: Context, { query }: Input<typeof api.listJournalEntries>): Promise<Page<JournalEntry>> {
    await freshenBooks(ctx);
    const { q, account, kind, sourceId } = query;
    const filter = {
      ...searchFilter(q),
      ...during(query),
      ...(account && { accounts: account }),
      ...(kind && { kind }),
      ...(sourceId && { 'source.id': sourceId }),
    };
    const page = await listPage(ctx.db(Entries), { query, filter, sorts: { date: 'position' } }, (e) => e);
    return { ...page, items: page.items.map(await entryPresenter(ctx, page.items)) };
  }

  @Handles(api.getJournalEntry)
  async get(ctx: Context, { params }: Input<typeof api.getJournalEntry>): Promise<JournalEntry> {
    const entry = await ctx.db(Entries).get(params.id, 'Yevmiye fişi');
    return (await entryPresenter(ctx, [entry]))(entry);
  }
}
