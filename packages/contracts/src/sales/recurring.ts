import type { Frequency } from '@ta/domain';
import * as z from 'zod';
import { ById, DateInput, Decimal, Done, Id, optional } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_CREATE_INVOICES, MAY_EDIT_DRAFTS, MAY_SEE_DOCUMENTS } from './documents';

export const FREQUENCY_NAMES: Record<Frequency, string> = {
  weekly: 'Her hafta',
  monthly: 'Her ay',
  quarterly: 'Üç ayda bir',
  yearly: 'Her yıl',
};

const FrequencyInput = z.enum(['weekly', 'monthly', 'quarterly', 'yearly']);

export const RecurrenceInput = z.strictObject({
  /** The issued sales invoice, in lira, whose lines and prices repeat. */
  documentId: Id,
  frequency: FrequencyInput,
  firstDate: DateInput,
  lastDate: optional(DateInput),
  /** False leaves each one as a draft to be checked. */
  issue: z.boolean(),
});
export type RecurrenceInput = z.infer<typeof RecurrenceInput>;

export const Recurrence = z
  .object({
    id: z.string(),
    documentId: z.string(),
    partyName: z.string(),
    /** That of the invoice that it copies. */
    payable: Decimal,
    frequency: FrequencyInput,
    issue: z.boolean(),
    /** Null once it has ended. */
    nextDate: z.string().nullable(),
    lastDate: z.string().nullable(),
    made: z.int(),
    /** Why the invoice that is due could not be made. It is tried again until it can. */
    problem: z.string().nullable(),
  })
  .meta({ id: 'Recurrence' });
export type Recurrence = z.infer<typeof Recurrence>;

export const recurringApi = defineApi('sales', {
  listRecurrences: {
    method: 'GET',
    path: '/recurrences',
    summary: 'Lists recurring invoices',
    access: MAY_SEE_DOCUMENTS,
    query: listQuery(['nextDate'], 'nextDate'),
    reply: pageOf(Recurrence),
  },
  createRecurrence: {
    method: 'POST',
    path: '/recurrences',
    summary: 'Repeats a sales invoice on a schedule',
    access: MAY_CREATE_INVOICES,
    body: RecurrenceInput,
    reply: Recurrence,
    status: 201,
  },
  stopRecurrence: {
    method: 'DELETE',
    path: '/recurrences/:id',
    summary: 'Stops a recurring invoice; those already made stay',
    access: MAY_EDIT_DRAFTS,
    params: ById,
    reply: Done,
    afterTrial: true,
  },
});
