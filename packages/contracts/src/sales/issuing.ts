import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { DateInput, Decimal, Id } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { InvoiceFigures } from './document';

/** The attempt will never be issued, so its hold can go. */
export const AttemptAbandoned = defineEvent(
  'sales',
  'attempt.abandoned',
  z.object({ attemptId: z.string() }),
);

/** The count and lira totals of each kind of document that makes a debt. All are positive. */
const FiguresByKind = z.object({
  sale: InvoiceFigures,
  purchase: InvoiceFigures,
  saleReturn: InvoiceFigures,
  purchaseReturn: InvoiceFigures,
});

export const issuingApi = defineApi('sales', {
  settleAttempt: {
    method: 'POST',
    path: '/attempts/:attemptId/settle',
    summary: 'Says that an attempt was issued, or else abandons it for good',
    access: 'internal',
    params: z.object({ attemptId: Id }),
    reply: z.object({ outcome: z.enum(['issued', 'abandoned']) }),
  },
  lockMonths: {
    method: 'PUT',
    path: '/month-lock',
    summary:
      'Refuses from now on to issue or cancel delivery notes, invoices and returns dated in or before a month. An earlier month, or null, unlocks the later ones. Safe to repeat',
    access: 'internal',
    body: z.object({
      /** The last locked month, as `2026-11`. */
      through: z
        .string()
        .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
        .nullable(),
    }),
    /** No sales event after `head` is dated in a locked month. */
    reply: z.object({ head: z.int() }),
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
      /** Invoices and returns dated up to the date, whether or not they were cancelled since. */
      ...FiguresByKind.shape,
      /** Those of them whose cancellation is dated up to the date. What stands is the difference. */
      cancelled: FiguresByKind,
      /** On that date: the value of goods receipts less invoice lines' `receivedValue`, after cancellations. */
      receivedNotInvoiced: Decimal,
      /** For each prefix and year: how many numbers were handed out, and how many distinct ones are on invoices. */
      series: z.array(
        z.object({
          name: z.string(),
          allocated: z.int(),
          found: z.int(),
          /** The first numbers of a gap. */
          missing: z.array(z.string()).optional(),
        }),
      ),
    }),
  },
});
