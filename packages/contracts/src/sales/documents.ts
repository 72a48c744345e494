import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { ById, DateInput, Decimal, Done, Id, VersionInput } from '../kit/fields';
import { IdsQuery, listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { DocumentDetail, DocumentRow, InvoiceSums, TradeDocument } from './document';
import {
  CancellationInput,
  DocumentContent,
  DocumentInput,
  DocumentReplacement,
  IssueOptions,
} from './document-input';
import { Direction, DocumentStatus, DocumentType } from './document-kinds';

export const MAY_SEE_DOCUMENTS = allOf('sales:view');
export const MAY_CREATE_INVOICES = allOf('sales:view', 'sales:create');
export const MAY_EDIT_DRAFTS = allOf('sales:view', 'sales:edit');
export const MAY_OVERRIDE_CREDIT_LIMIT = allOf('sales:manage');
/** The same as for recording a payment by itself. */
export const MAY_PAY_WHILE_ISSUING = anyOf('accounting:create', 'customers:edit');

/**
 * The code of the 409 that a sales delivery note or invoice gets when it would take the customer past
 * their credit limit. Its `detail` has the figures. Send it again with `creditOverride` to go on.
 */
export const CREDIT_LIMIT_EXCEEDED = 'document/credit-limit';

/** A document that is not stored, to fill a form with. */
export const PreparedDocument = z.object({
  /** Ready for `createDocument`, once a purchase invoice has its `supplierNumber` and a foreign copy its rate. */
  content: DocumentContent,
  /** What that content comes to, with the party's and the products' names. Its `id` is empty. */
  preview: TradeDocument,
  /** For each line, the most it can take of its source line, in its `baseUnit`; null where there is no limit. */
  limits: z.array(Decimal.nullable()),
});
export type PreparedDocument = z.infer<typeof PreparedDocument>;

export const DocumentsQuery = listQuery(['date', 'dueDate', 'number', 'party', 'payable'], '-date').extend({
  type: DocumentType.optional(),
  direction: Direction.optional(),
  status: DocumentStatus.optional(),
  partyId: Id.optional(),
  from: DateInput.optional(),
  to: DateInput.optional(),
  /** Only quotes, orders and delivery notes that still wait for their next document. */
  open: QueryFlag.optional(),
  /** Only delivery notes whose `invoiceBy` day has passed. */
  lateToInvoice: QueryFlag.optional(),
});
export type DocumentsQuery = z.infer<typeof DocumentsQuery>;

const changeOfState = {
  method: 'POST',
  access: MAY_EDIT_DRAFTS,
  params: ById,
  reply: TradeDocument,
} as const;

export const documentsApi = defineApi('sales', {
  listDocuments: {
    method: 'GET',
    path: '/documents',
    summary:
      "Lists documents; `q` searches number, supplier's number and party name. `totals` is in lira, and leaves out drafts and cancelled documents unless `status` asks for them",
    access: MAY_SEE_DOCUMENTS,
    query: DocumentsQuery,
    reply: pageOf(DocumentRow).extend({ totals: InvoiceSums }),
  },
  getDocument: {
    method: 'GET',
    path: '/documents/:id',
    summary: 'One document, with its chain, remainders, history and next actions',
    access: MAY_SEE_DOCUMENTS,
    params: ById,
    reply: DocumentDetail,
  },
  createDocument: {
    method: 'POST',
    path: '/documents',
    summary: 'Issues a document, or without `issue` keeps it as a draft',
    access: MAY_CREATE_INVOICES,
    body: DocumentInput,
    reply: TradeDocument,
    status: 201,
  },
  previewDocument: {
    method: 'POST',
    path: '/documents/preview',
    summary: "Checks some content and works out its figures, such as a return's, without storing anything",
    access: MAY_SEE_DOCUMENTS,
    body: DocumentContent,
    reply: PreparedDocument,
  },
  replaceDocument: {
    method: 'PUT',
    path: '/documents/:id',
    summary: "Replaces a draft's content",
    access: MAY_EDIT_DRAFTS,
    params: ById,
    body: DocumentReplacement,
    reply: TradeDocument,
  },
  deleteDocument: {
    method: 'DELETE',
    path: '/documents/:id',
    summary: 'Deletes a draft',
    access: MAY_EDIT_DRAFTS,
    params: ById,
    reply: Done,
  },
  issueDocument: {
    method: 'POST',
    path: '/documents/:id/issue',
    summary: 'Issues a draft; one that is already issued comes back as it is',
    access: MAY_CREATE_INVOICES,
    params: ById,
    body: IssueOptions.extend({ version: VersionInput }),
    reply: TradeDocument,
  },
  copyDocument: {
    method: 'GET',
    path: '/documents/:id/copy',
    summary: 'The content of a new document like this one, dated today and linked to nothing. Stores nothing',
    access: MAY_CREATE_INVOICES,
    params: ById,
    reply: PreparedDocument,
  },
  convertDocument: {
    method: 'GET',
    path: '/documents/:id/convert',
    summary:
      "The content of the next document, with only what remains. An order's invoice covers its uninvoiced delivery notes if it has any, and otherwise what is undelivered. Stores nothing",
    access: MAY_CREATE_INVOICES,
    params: ById,
    query: z.object({
      type: DocumentType,
      /** More documents of the same party to take up with it, comma-separated: one invoice for several deliveries. */
      with: IdsQuery.shape.ids.optional(),
    }),
    reply: PreparedDocument,
  },
  acceptDocument: {
    ...changeOfState,
    path: '/documents/:id/accept',
    summary: 'Marks a quote as accepted. Issuing a document from it does so too',
  },
  rejectDocument: {
    ...changeOfState,
    path: '/documents/:id/reject',
    summary: 'Marks a quote as rejected',
  },
  closeDocument: {
    ...changeOfState,
    path: '/documents/:id/close',
    summary: "Gives up an order's undelivered remainder",
  },
  cancelDocument: {
    ...changeOfState,
    path: '/documents/:id/cancel',
    summary:
      'Cancels by reversal: the number stays and the remainders go back. Refused while later documents depend on it, and in a locked month',
    body: CancellationInput,
  },
});
