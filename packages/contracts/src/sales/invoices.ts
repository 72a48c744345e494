import * as z from 'zod';
import { ById, DateInput, Done, Id, VersionInput } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { InvoiceFigures, InvoiceSums } from './document';
import { Direction } from './document-kinds';
import { MAY_CREATE_INVOICES, MAY_EDIT_DRAFTS, MAY_SEE_DOCUMENTS as MAY_VIEW } from './documents';
import { Invoice, InvoiceStatus } from './invoice';
import { DraftReplacement, InvoiceInput } from './invoice-input';

/** An invoice in a list. */
export const InvoiceRow = Invoice.omit({ lines: true, vatByRate: true, company: true, note: true }).meta({
  id: 'InvoiceRow',
});
export type InvoiceRow = z.infer<typeof InvoiceRow>;

const MonthOfTrade = z.object({ month: z.string(), sale: InvoiceFigures, purchase: InvoiceFigures });
export type MonthOfTrade = z.infer<typeof MonthOfTrade>;

/** The short way to invoices for other programs. Screens use `documentsApi`, and only `getTradeSummary` here. */
export const invoicesApi = defineApi('sales', {
  listInvoices: {
    method: 'GET',
    path: '/invoices',
    summary:
      "Lists invoices; `q` searches number, supplier's number and party name. `totals` leaves drafts out unless `status` asks for them",
    access: MAY_VIEW,
    query: listQuery(['date', 'dueDate', 'number', 'party', 'payable'], '-date').extend({
      direction: Direction.optional(),
      status: InvoiceStatus.optional(),
      partyId: Id.optional(),
      from: DateInput.optional(),
      to: DateInput.optional(),
    }),
    reply: pageOf(InvoiceRow).extend({ totals: InvoiceSums }),
  },
  getInvoice: {
    method: 'GET',
    path: '/invoices/:id',
    summary: 'One invoice, with its lines',
    access: MAY_VIEW,
    params: ById,
    reply: Invoice,
  },
  createInvoice: {
    method: 'POST',
    path: '/invoices',
    summary: 'Issues a sales or purchase invoice, or without `issue` keeps it as a draft',
    access: MAY_CREATE_INVOICES,
    body: InvoiceInput,
    reply: Invoice,
    status: 201,
  },
  replaceDraft: {
    method: 'PUT',
    path: '/invoices/:id',
    summary: "Replaces a draft's content",
    access: MAY_EDIT_DRAFTS,
    params: ById,
    body: DraftReplacement,
    reply: Invoice,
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
    body: z.strictObject({ version: VersionInput }),
    reply: Invoice,
  },
  getTradeSummary: {
    method: 'GET',
    path: '/summary',
    summary: 'Totals of the invoices issued in this month and the one before',
    access: MAY_VIEW,
    reply: z.object({ thisMonth: MonthOfTrade, lastMonth: MonthOfTrade }),
  },
});
