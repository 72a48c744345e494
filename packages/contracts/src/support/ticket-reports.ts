import * as z from 'zod';
import { DateInput } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { TicketCategory } from './tickets';
import { MAY_SEE_TICKETS, NamedRef, Priority } from './work';

export const MAX_TICKET_REPORT_DAYS = 731;

/** Of some tickets. The averages are in minutes, and null where there is nothing to average. */
export const TicketMeasures = z.object({
  opened: z.int(),
  resolved: z.int(),
  responseMinutes: z.int().nullable(),
  resolutionMinutes: z.int().nullable(),
  responseBreaches: z.int(),
  resolutionBreaches: z.int(),
});
export type TicketMeasures = z.infer<typeof TicketMeasures>;

export const TicketReport = z.object({
  from: z.string(),
  to: z.string(),
  step: z.enum(['day', 'week', 'month']),
  total: TicketMeasures,
  periods: z.array(TicketMeasures.extend({ start: z.string() })),
  categories: z.array(TicketMeasures.extend({ category: TicketCategory })),
  priorities: z.array(TicketMeasures.extend({ priority: Priority })),
  assignees: z.array(TicketMeasures.extend({ assignee: NamedRef.nullable() })),
});
export type TicketReport = z.infer<typeof TicketReport>;

export const ticketReportsApi = defineApi('support', {
  getTicketCounts: {
    method: 'GET',
    path: '/ticket-counts',
    summary: 'How many tickets are unresolved, and how many of those are overdue, unassigned or the caller’s',
    access: MAY_SEE_TICKETS,
    reply: z.object({ unresolved: z.int(), overdue: z.int(), unassigned: z.int(), mine: z.int() }),
  },
  getTicketReport: {
    method: 'GET',
    path: '/ticket-report',
    summary: 'Volume, times and breaches of the tickets opened in a period; the last 8 weeks unless given',
    access: MAY_SEE_TICKETS,
    query: z.object({ from: DateInput.optional(), to: DateInput.optional() }),
    reply: TicketReport,
  },
});
