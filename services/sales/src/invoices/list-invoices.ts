import { Direction, type Input, type invoicesApi, type Reply } from '@ta/contracts';
import { formatSums } from '@ta/domain';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { Documents, TOTAL_PATHS, type DocumentRecord } from '../documents/document.model';
import { presentRow } from './present';

type ListRoute = typeof invoicesApi.listInvoices;

const SORTS = {
  date: 'date',
  dueDate: 'dueDate',
  number: 'sortNumber',
  party: 'sortParty',
  payable: TOTAL_PATHS.payable,
};

export async function listInvoices(
  ctx: Context,
  query: Input<ListRoute>['query'],
): Promise<Reply<ListRoute>> {
  const { q, direction, status, partyId, from, to } = query;
  const filter: Filter<DocumentRecord> = {
    type: 'invoice',
    // Naming both directions lets the indexes that begin with one keep the order.
    direction: direction ?? { $in: Direction.options },
    ...searchFilter(q),
    ...(status && { status }),
    ...(partyId && { partyId }),
    ...((from ?? to) && { date: { ...(from && { $gte: from }), ...(to && { $lte: to }) } }),
  };
  const [page, totals] = await Promise.all([
    listPage(ctx.db(Documents), { query, filter, sorts: SORTS, omit: ['lines', 'words'] }, presentRow),
    ctx.db(Documents).sum({ status: 'issued', ...filter }, TOTAL_PATHS),
  ]);
  return { ...page, totals: formatSums(totals) };
}
