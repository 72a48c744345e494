import { Controller } from '@nestjs/common';
import {
  Direction,
  salesMonthEndApi as api,
  type BookedDocument,
  type Input,
  type NamedDocument,
  type Reply,
} from '@ta/contracts';
import { formatSums, money } from '@ta/domain';
import { Handles, type Context, type Filter } from '@ta/service-kit';
import { Documents, type DocumentRecord } from '../documents/document.model';

const PAGE_SIZE = 2000;
const OLDEST_NAMED = 20;
const HEAVY_FIELDS = ['lines', 'words'];

type Unfinished = Reply<typeof api.getUnfinishedDocuments>;

/** What accounting asks about documents when it closes a month. */
@Controller()
export class MonthEndController {
  @Handles(api.listBookedDocuments)
  async booked(
    ctx: Context,
    { query: { from = '', to, after = '' } }: Input<typeof api.listBookedDocuments>,
  ): Promise<Reply<typeof api.listBookedDocuments>> {
    const within = { $gte: from, $lte: to };
    const found = await ctx.db(Documents).find(
      {
        _id: { $gt: after },
        type: { $in: ['invoice', 'return'] },
        direction: { $in: Direction.options },
        status: { $ne: 'draft' },
        $or: [{ postedOn: within }, { status: 'cancelled', 'cancellation.date': within }],
      },
      { sort: { _id: 1 }, limit: PAGE_SIZE, omit: HEAVY_FIELDS },
    );
    return { items: found.map(presentBooked), next: found[PAGE_SIZE - 1]?._id ?? null };
  }

  @Handles(api.listReceivedValues)
  async received(
    ctx: Context,
    { query: { date, after = '' } }: Input<typeof api.listReceivedValues>,
  ): Promise<Reply<typeof api.listReceivedValues>> {
    const found = await ctx.db(Documents).find(
      {
        _id: { $gt: after },
        type: { $in: ['delivery', 'invoice'] },
        direction: 'purchase',
        status: { $ne: 'draft' },
        postedOn: { $lte: date },
        $nor: [{ status: 'cancelled', 'cancellation.date': { $lte: date } }],
      },
      { sort: { _id: 1 }, limit: PAGE_SIZE, omit: HEAVY_FIELDS },
    );
    return {
      items: found.map(({ _id: id, type, number, received }) => ({
        source: {
          type: type === 'delivery' ? 'purchase-delivery' : 'purchase-invoice',
          id,
          number: number ?? '',
        },
        value: money.format(received),
      })),
      next: found[PAGE_SIZE - 1]?._id ?? null,
    };
  }

  @Handles(api.getUnfinishedDocuments)
  async unfinished(
    ctx: Context,
    { query: { from = '', to } }: Input<typeof api.getUnfinishedDocuments>,
  ): Promise<Unfinished> {
    async function oldestOf(filter: Filter<DocumentRecord>): Promise<Unfinished['drafts']> {
      const options = { sort: { date: 1 }, limit: OLDEST_NAMED, omit: HEAVY_FIELDS } as const;
      const oldest = await ctx.db(Documents).find(filter, options);
      return { count: await ctx.db(Documents).count(filter), oldest: oldest.map(presentNamed) };
    }
    const uninvoiced = { isOpen: true, type: 'delivery', postedOn: { $lte: to } } as const;
    return {
      deliveries: await oldestOf({ ...uninvoiced, direction: 'sale' }),
      receipts: await oldestOf({ ...uninvoiced, direction: 'purchase' }),
      drafts: await oldestOf({
        status: 'draft',
        type: { $in: ['delivery', 'invoice', 'return'] },
        postedOn: { $gte: from, $lte: to },
      }),
    };
  }
}

function presentNamed({ _id: id, type, direction, number, date, party }: DocumentRecord): NamedDocument {
  return { id, type, direction, number, date, partyName: party.name };
}

function presentBooked(document: DocumentRecord): BookedDocument {
  return {
    ...presentNamed(document),
    ...formatSums(document.inLira),
    supplierNumber: document.supplierNumber,
    taxNumber: document.party.taxNumber,
    postedOn: document.postedOn,
    cancelledOn: document.cancellation?.date ?? null,
    changedAfter: document.changedAfter ?? 0,
  };
}
