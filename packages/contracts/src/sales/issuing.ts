import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { DateInput, Id } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { Invoice, InvoiceFigures } from './invoice';

export const InvoiceIssued = defineEvent(
  'sales',
  'invoice.issued',
  Invoice.extend({
    number: z.string(),
    /** The hold that its goods were set aside under, if it takes any out. */
    attemptId: z.string().nullable(),
  }),
);

/** The attempt will never be issued, so its hold can go. */
export const AttemptAbandoned = defineEvent(
  'sales',
  'attempt.abandoned',
  z.object({ attemptId: z.string() }),
);

export const issuingApi = defineApi('sales', {
  settleAttempt: {
    method: 'POST',
    path: '/attempts/:attemptId/settle',
    summary: 'Says that an attempt was issued, or else abandons it for good',
    access: 'internal',
    params: z.object({ attemptId: Id }),
    reply: z.object({ outcome: z.enum(['issued', 'abandoned']) }),
  },
  getInvoiceFigures: {
    method: 'GET',
    path: '/figures',
    summary: 'An independent recount of the invoices issued up to a date, for reconciliation',
    access: 'internal',
    query: z.object({ date: DateInput }),
    reply: z.object({
      /** The position of the sales feed that these figures reflect. */
      head: z.int(),
      sale: InvoiceFigures,
      purchase: InvoiceFigures,
      /** For each prefix and year: how many numbers were handed out, and how many distinct ones are on invoices. */
      series: z.array(z.object({ name: z.string(), allocated: z.int(), found: z.int() })),
    }),
  },
});
