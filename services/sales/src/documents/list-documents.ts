import {
  DAYS_TO_INVOICE,
  Direction,
  DocumentType,
  type documentsApi,
  type DocumentsQuery,
  type DocumentStatus,
  type Reply,
} from '@ta/contracts';
import { addDays, formatSums } from '@ta/domain';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { Documents, DocumentTotals, LIRA_PATHS, STANDING, type DocumentRecord } from './document.model';
import { presentRow } from './present';

const SORTS = {
  date: 'date',
  dueDate: 'dueDate',
  number: 'sortNumber',
  party: 'sortParty',
  payable: LIRA_PATHS.payable,
};

export async function listDocuments(
  ctx: Context,
  query: DocumentsQuery,
): Promise<Reply<typeof documentsApi.listDocuments>> {
  const { q, type, direction, status, partyId, open, lateToInvoice } = query;
  const late = {
    type: 'delivery',
    isOpen: true,
    date: { $lt: addDays(ctx.today(), -DAYS_TO_INVOICE) },
  } as const;
  const where: Filter<DocumentRecord> = {
    // Naming every type and direction lets the indexes that begin with them keep the order.
    type: type ?? { $in: DocumentType.options },
    direction: direction ?? { $in: Direction.options },
    ...searchFilter(q),
    ...(status && { status }),
    ...(partyId && { partyId }),
    ...(open !== undefined && { isOpen: open }),
    ...(lateToInvoice && { $and: [late] }),
  };
  const byStatus = await DocumentTotals.sumBy(ctx, where, query, '$status');
  const counted = byStatus.filter(({ _id }) => status ?? STANDING.includes(_id as DocumentStatus));
  const filter = DocumentTotals.matching(where, query);
  const page = await listPage(
    ctx.db(Documents),
    {
      query,
      filter,
      sorts: SORTS,
      omit: ['lines', 'freight', 'words'],
      total: DocumentTotals.addUp(byStatus).count,
    },
    presentRow,
  );
  return { ...page, totals: formatSums(DocumentTotals.addUp(counted)) };
}
