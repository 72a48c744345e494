import * as z from 'zod';
import { DateInput, Decimal, Id } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { DocumentValues, DocumentValuesQuery } from '../products/stock';
import { Direction, DocumentType } from './document-kinds';

const NamedDocument = z.object({
  id: z.string(),
  type: DocumentType,
  direction: Direction,
  number: z.string().nullable(),
  date: z.string(),
  partyName: z.string(),
});
export type NamedDocument = z.infer<typeof NamedDocument>;

/** An invoice or a return, with its totals in lira. */
export const BookedDocument = NamedDocument.extend({
  supplierNumber: z.string().nullable(),
  taxNumber: z.string().nullable(),
  postedOn: z.string(),
  cancelledOn: z.string().nullable(),
  /** Where the sales feed stood just before it was issued or cancelled. */
  changedAfter: z.int(),
  net: Decimal,
  vat: Decimal,
  withheld: Decimal,
  payable: Decimal,
});
export type BookedDocument = z.infer<typeof BookedDocument>;

const Unfinished = z.object({ count: z.int(), oldest: z.array(NamedDocument) });

export const salesMonthEndApi = defineApi('sales', {
  listBookedDocuments: {
    method: 'GET',
    path: '/booked-documents',
    summary: 'The invoices and returns that were posted or cancelled in a period, a page at a time',
    access: 'internal',
    query: z.object({ from: DateInput.optional(), to: DateInput, after: Id.optional() }),
    reply: z.object({ items: z.array(BookedDocument), next: z.string().nullable() }),
  },
  listReceivedValues: {
    method: 'GET',
    path: '/received-values',
    summary: 'What each purchase adds to goods received but not invoiced on a date, a page at a time',
    access: 'internal',
    query: DocumentValuesQuery,
    reply: DocumentValues,
  },
  getUnfinishedDocuments: {
    method: 'GET',
    path: '/unfinished-documents',
    summary: 'Delivery notes that await their invoice, and drafts that would be posted, dated in a period',
    access: 'internal',
    query: z.object({ from: DateInput.optional(), to: DateInput }),
    reply: z.object({ deliveries: Unfinished, receipts: Unfinished, drafts: Unfinished }),
  },
});
