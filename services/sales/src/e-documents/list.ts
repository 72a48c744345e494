import {
  isUnsent,
  SendingStatus,
  type EDocument,
  type eDocumentsApi,
  type Input,
  type Page,
} from '@ta/contracts';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { Documents, DocumentTotals, type DocumentRecord } from '../documents/document.model';
import { presentEDocument } from './present';
import { readSwitches } from './settings';
import { asOutgoing, freshenIdentities, readSources } from './sources';
import type { UblSource } from './ubl';

type Query = Input<typeof eDocumentsApi.listEDocuments>['query'];

type Which = Filter<DocumentRecord>;

/** Most companies keep to paper delivery notes, so those count only with e-İrsaliye on or a shipment given. */
async function outgoingKinds(ctx: Context): Promise<Which[]> {
  const { deliveries } = await readSwitches(ctx);
  const deliveryNotes = deliveries ? {} : { 'eDocument.details.shipment': { $type: 'object' } };
  return [
    { type: 'invoice', direction: 'sale' },
    { type: 'return', direction: 'purchase' },
    { type: 'delivery', direction: 'sale', ...deliveryNotes },
  ];
}

export async function outgoingFilter(
  ctx: Context,
  { statuses = SendingStatus.options, ...period }: { from?: string; to?: string; statuses?: SendingStatus[] },
): Promise<Which> {
  return DocumentTotals.matching(
    { 'eDocument.status': { $in: statuses }, $or: await outgoingKinds(ctx) },
    period,
  );
}

export async function listEDocuments(ctx: Context, query: Query): Promise<Page<EDocument>> {
  const { status, profile, q } = query;
  const where: Which = {
    'eDocument.status': { $in: status ? [status] : SendingStatus.options },
    ...searchFilter(q),
    ...(profile && { 'eDocument.profile': profile }),
    ...(status && isUnsent(status) && { status: 'issued' }),
  };
  const kinds = (await outgoingKinds(ctx)).map((kind) => ({ ...where, ...kind }));
  const tallies = await Promise.all(kinds.map((kind) => DocumentTotals.sum(ctx, kind, query)));
  // Whole conditions, so that each kind comes from the index already in order.
  const filter = { $or: kinds.map((kind) => DocumentTotals.matching(kind, query)) };
  const total = DocumentTotals.addUp(tallies).count;
  const page = await listPage(
    ctx.db(Documents),
    { query, filter, sorts: { date: 'date' }, total, omit: ['words'] },
    asOutgoing,
  );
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
