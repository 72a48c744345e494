import {
  isUnsent,
  SendingStatus,
  type EDocument,
  type eDocumentsApi,
  type Input,
  type Page,
} from '@ta/contracts';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { Documents, type DocumentRecord } from '../documents/document.model';
import { presentEDocument } from './present';
import { readSwitches } from './settings';
import { asOutgoing, freshenIdentities, readSources } from './sources';
import type { UblSource } from './ubl';

type Query = Input<typeof eDocumentsApi.listEDocuments>['query'];

/** Most companies keep to paper delivery notes, so those count only with e-İrsaliye on or a shipment given. */
export async function outgoingFilter(
  ctx: Context,
  { from, to, statuses = SendingStatus.options }: { from?: string; to?: string; statuses?: SendingStatus[] },
): Promise<Filter<DocumentRecord>> {
  const { deliveries } = await readSwitches(ctx);
  const deliveryNotes = deliveries ? {} : { 'eDocument.details.shipment': { $type: 'object' } };
  return {
    'eDocument.status': { $in: statuses },
    ...((from ?? to) && { date: { ...(from && { $gte: from }), ...(to && { $lte: to }) } }),
    $or: [
      { type: 'invoice', direction: 'sale' },
      { type: 'return', direction: 'purchase' },
      { type: 'delivery', direction: 'sale', ...deliveryNotes },
    ],
  };
}

export async function listEDocuments(ctx: Context, query: Query): Promise<Page<EDocument>> {
  const { status, profile, q } = query;
  const filter = {
    ...(await outgoingFilter(ctx, { ...query, statuses: status && [status] })),
    ...searchFilter(q),
    ...(profile && { 'eDocument.profile': profile }),
    ...(status && isUnsent(status) && { status: 'issued' as const }),
  };
  const page = await listPage(ctx.db(Documents), { query, filter, sorts: { date: 'date' } }, asOutgoing);
  await freshenIdentities(ctx, page.items);
  const sources = await readSources(ctx, page.items);
  return {
    ...page,
    items: page.items.map((document, index) => presentEDocument(ctx, document, sources[index] as UblSource)),
  };
}

/** The journey changes little from one delivery to the next, but a postcode belongs to its party. */
export async function lastShipmentOf(ctx: Context, partyId: string): Promise<EDocument['details']> {
  const latest = async (filter: Filter<DocumentRecord>): Promise<EDocument['details']['shipment']> => {
    const found = await ctx
      .db(Documents)
      .findOne(
        { type: 'delivery', direction: 'sale', 'eDocument.details.shipment': { $type: 'object' }, ...filter },
        { sort: { date: -1, _id: -1 }, omit: ['lines', 'words'] },
      );
    return found?.eDocument?.details.shipment;
  };
  const [theirs, anyone] = await Promise.all([latest({ partyId }), latest({})]);
  const last = theirs ?? anyone;
  return {
    shipment: last ? { ...last, date: null, time: null, postalCode: theirs?.postalCode ?? null } : null,
  };
}
