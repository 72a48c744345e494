import * as z from 'zod';
import { ById, Done } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { InvoiceFigures, TradeDocument } from './document';
import { DocumentInput, DocumentReplacement } from './document-input';
import {
  documentsApi,
  DocumentsQuery,
  MAY_CREATE_INVOICES,
  MAY_EDIT_DRAFTS,
  MAY_SEE_DOCUMENTS as MAY_VIEW,
} from './documents';

const MonthOfTrade = z.object({ month: z.string(), sale: InvoiceFigures, purchase: InvoiceFigures });
export type MonthOfTrade = z.infer<typeof MonthOfTrade>;

/** The short way to invoices for other programs. Screens use `documentsApi`. */
export const invoicesApi = defineApi('sales', {
  listInvoices: {
    method: 'GET',
    path: '/invoices',
    summary:
      "Lists invoices; `q` searches number, supplier's number and party name. `totals` leaves drafts out unless `status` asks for them",
    access: MAY_VIEW,
    query: DocumentsQuery.omit({ type: true }),
    reply: documentsApi.listDocuments.reply,
  },
  getInvoice: {
    method: 'GET',
    path: '/invoices/:id',
    summary: 'One invoice, with its lines',
    access: MAY_VIEW,
    params: ById,
    reply: TradeDocument,
  },
  createInvoice: {
    method: 'POST',
    path: '/invoices',
    summary: 'Issues a sales or purchase invoice, or without `issue` keeps it as a draft',
    access: MAY_CREATE_INVOICES,
    body: DocumentInput.omit({ type: true }),
    reply: TradeDocument,
    status: 201,
  },
  replaceDraft: {
    method: 'PUT',
    path: '/invoices/:id',
    summary: "Replaces a draft's content",
    access: MAY_EDIT_DRAFTS,
    params: ById,
    body: DocumentReplacement.omit({ type: true }),
    reply: TradeDocument,
  },
  deleteDraft: {
    method: 'DELETE',
    path: '/invoices/:id',
    summary: 'Deletes a draft',
    access: MAY_EDIT_DRAFTS,
    params: ById,
    reply: Done,
  },
  issueDraft: {
    method: 'POST',
    path: '/invoices/:id/issue',
    summary: 'Issues a draft; one that is already issued comes back as it is',
    access: MAY_CREATE_INVOICES,
    params: ById,
    body: documentsApi.issueDocument.body,
    reply: TradeDocument,
  },
  getTradeSummary: {
    method: 'GET',
    path: '/summary',
    summary: 'Totals of the invoices issued in this month and the one before',
    access: MAY_VIEW,
    reply: z.object({ thisMonth: MonthOfTrade, lastMonth: MonthOfTrade }),
  },
});
