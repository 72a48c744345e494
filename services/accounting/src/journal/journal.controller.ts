import { Controller } from '@nestjs/common';
import {
  bookExportsApi,
  ledgerApi as api,
  manualEntriesApi,
  type FileBytes,
  type Input,
  type JournalEntry,
  type Page,
} from '@ta/contracts';
import { Handles, listPage, sendTable, type Context, type Exchange } from '@ta/service-kit';
import { Entries } from '../ledger/ledger.model';
import { freshenBooks } from '../postings/subscriptions';
import { entriesMatching, journalTable } from './book-tables';
import { postManualEntry, reverseManualEntry } from './manual-entry';
import { entryPresenter } from './present-entry';

@Controller()
export class JournalController {
  @Handles(api.listJournalEntries)
  async list(ctx: Context, { query }: Input<typeof api.listJournalEntries>): Promise<Page<JournalEntry>> {
    await freshenBooks(ctx);
    const matching = await entriesMatching(ctx, query);
    const page = await listPage(
      ctx.db(Entries),
      { query, ...matching, sorts: { date: 'position' } },
      (e) => e,
    );
    return { ...page, items: page.items.map(await entryPresenter(ctx, page.items)) };
  }

  @Handles(bookExportsApi.exportJournal)
  async export(
    ctx: Context,
    { query }: Input<typeof bookExportsApi.exportJournal>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    await freshenBooks(ctx);
    return sendTable(ctx, exchange, query.format, await journalTable(ctx, query));
  }

  @Handles(api.getJournalEntry)
  async get(ctx: Context, { params }: Input<typeof api.getJournalEntry>): Promise<JournalEntry> {
    const entry = await ctx.db(Entries).get(params.id, 'Yevmiye fişi');
    return (await entryPresenter(ctx, [entry]))(entry);
  }

  @Handles(manualEntriesApi.createJournalEntry)
  create(ctx: Context, { body }: Input<typeof manualEntriesApi.createJournalEntry>): Promise<JournalEntry> {
    return postManualEntry(ctx, body);
  }

  @Handles(manualEntriesApi.reverseJournalEntry)
  reverse(
    ctx: Context,
    { params, body }: Input<typeof manualEntriesApi.reverseJournalEntry>,
  ): Promise<JournalEntry> {
    return reverseManualEntry(ctx, params.id, body);
  }
}
