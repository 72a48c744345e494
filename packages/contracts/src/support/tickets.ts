import * as z from 'zod';
import { allOf } from '../kit/access';
import { defineEvent } from '../kit/events';
import { ById, Done, EmailInput, Id, optional, text, Timestamp, VersionInput } from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { NotificationFeed } from '../platform/notifications';
import { AssigneeFilter, MAY_EDIT_TICKETS, MAY_SEE_TICKETS, NamedRef, Priority } from './work';

export const TicketStatus = z.enum(['open', 'working', 'waiting', 'resolved', 'closed'], 'Durum tanınmıyor');
export type TicketStatus = z.infer<typeof TicketStatus>;

export const TICKET_STATUS_NAMES: Record<TicketStatus, string> = {
  open: 'Yeni',
  working: 'İşlemde',
  waiting: 'Müşteri bekleniyor',
  resolved: 'Çözüldü',
  closed: 'Kapatıldı',
};

export const NEXT_TICKET_STATUSES: Record<TicketStatus, readonly TicketStatus[]> = {
  open: ['working', 'waiting', 'resolved'],
  working: ['waiting', 'resolved'],
  waiting: ['working', 'resolved'],
  resolved: ['working', 'closed'],
  closed: [],
};

export const UNRESOLVED_STATUSES: readonly TicketStatus[] = ['open', 'working', 'waiting'];

export const TicketCategory = z.enum(
  ['question', 'delivery', 'product', 'billing', 'return', 'technical', 'other'],
  'Kategori tanınmıyor',
);
export type TicketCategory = z.infer<typeof TicketCategory>;

export const TICKET_CATEGORY_NAMES: Record<TicketCategory, string> = {
  question: 'Bilgi talebi',
  delivery: 'Sipariş ve teslimat',
  product: 'Ürün şikâyeti',
  billing: 'Fatura ve ödeme',
  return: 'İade ve değişim',
  technical: 'Teknik destek',
  other: 'Diğer',
};

export const TicketInput = z.strictObject({
  partyId: text(100, 'Müşteri seçin'),
  subject: text(200, 'Konu gereklidir'),
  description: optional(text(10_000)),
  /** Where replies go; the party's address unless given. */
  email: optional(EmailInput),
  category: TicketCategory.optional(),
  priority: Priority.optional(),
  assigneeId: optional(Id),
});
export type TicketInput = z.infer<typeof TicketInput>;

export const TicketChanges = TicketInput.omit({ partyId: true })
  .partial()
  .extend({ status: TicketStatus.optional(), version: VersionInput });
export type TicketChanges = z.infer<typeof TicketChanges>;

export const TicketMessageInput = z.strictObject({
  /** A reply is mailed to the customer; a note never leaves the company. There is no default, on purpose. */
  kind: z.enum(['reply', 'note'], 'Yanıt mı, iç not mu olduğunu belirtin'),
  text: text(10_000, 'Mesajınızı yazın'),
});
export type TicketMessageInput = z.infer<typeof TicketMessageInput>;

export const TicketMessage = z.object({
  id: z.string(),
  /** A `change` records a new status, priority or assignee. */
  kind: z.enum(['reply', 'note', 'change']),
  author: z.string(),
  text: z.string(),
  /** The address that a reply was queued for. */
  mailedTo: z.string().nullable(),
  at: Timestamp,
});
export type TicketMessage = z.infer<typeof TicketMessage>;

/** `overdue` still runs; `missed` was done or paused after its time. */
export const TicketTarget = z.object({
  dueAt: Timestamp,
  doneAt: Timestamp.nullable(),
  state: z.enum(['running', 'paused', 'overdue', 'met', 'missed']),
});
export type TicketTarget = z.infer<typeof TicketTarget>;

export const Ticket = z
  .object({
    id: z.string(),
    number: z.string(),
    subject: z.string(),
    description: z.string().nullable(),
    party: NamedRef,
    email: z.string().nullable(),
    category: TicketCategory,
    priority: Priority,
    status: TicketStatus,
    assignee: NamedRef.nullable(),
    response: TicketTarget,
    resolution: TicketTarget,
    createdBy: z.string(),
    createdAt: Timestamp,
    version: z.int(),
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.infer<typeof Ticket>;

const Hours = z
  .int('Tam saat girin')
  .min(1, 'En az 1 saat olmalıdır')
  .max(2160, 'En fazla 2.160 saat (90 gün) olabilir');

export const TicketTargets = z.strictObject({
  hours: z.record(
    Priority,
    z
      .strictObject({ response: Hours, resolution: Hours })
      .refine(({ response, resolution }) => response <= resolution, {
        path: ['resolution'],
        error: 'Çözüm süresi ilk yanıt süresinden kısa olamaz',
      }),
  ),
  version: VersionInput,
});
export type TicketTargets = z.infer<typeof TicketTargets>;

const read = { method: 'GET', access: MAY_SEE_TICKETS } as const;

export const SampleTicket = z.object({
  ticket: TicketInput,
  minutesAgo: z.int(),
  /** `after` is in minutes from its opening. */
  steps: z.array(
    z.object({ after: z.int(), message: TicketMessageInput.optional(), status: TicketStatus.optional() }),
  ),
});
export type SampleTicket = z.infer<typeof SampleTicket>;

export const ticketsApi = defineApi('support', {
  listTickets: {
    ...read,
    path: '/tickets',
    summary: 'Lists tickets; `q` searches number, subject and customer, and `dueAt` sorts by the next target',
    query: listQuery(['number', 'dueAt', 'priority'], '-number').extend({
      status: z.enum([...TicketStatus.options, 'unresolved']).optional(),
      priority: Priority.optional(),
      category: TicketCategory.optional(),
      assignee: AssigneeFilter,
      partyId: Id.optional(),
      overdue: QueryFlag.optional(),
    }),
    reply: pageOf(Ticket),
  },
  getTicketNotifications: {
    ...read,
    path: '/ticket-notifications',
    summary: "The caller's tickets that are new or overdue",
    reply: NotificationFeed,
  },
  getTicket: {
    ...read,
    path: '/tickets/:id',
    summary: 'One ticket with its replies, notes and changes',
    params: ById,
    reply: Ticket.extend({ messages: z.array(TicketMessage) }),
  },
  createTicket: {
    method: 'POST',
    path: '/tickets',
    summary: 'Opens a ticket under the next number',
    access: allOf('support:view', 'support:create'),
    body: TicketInput,
    reply: Ticket,
    status: 201,
  },
  updateTicket: {
    method: 'PATCH',
    path: '/tickets/:id',
    summary: 'Changes the given fields, or moves it to a next status',
    access: MAY_EDIT_TICKETS,
    params: ById,
    body: TicketChanges,
    reply: Ticket,
  },
  addTicketMessage: {
    method: 'POST',
    path: '/tickets/:id/messages',
    summary: 'Adds a reply, which is mailed to the customer, or an internal note, which is not',
    access: MAY_EDIT_TICKETS,
    params: ById,
    body: TicketMessageInput,
    reply: TicketMessage,
    status: 201,
  },
  getTicketTargets: {
    ...read,
    path: '/ticket-targets',
    summary: 'The hours allowed for the first response and the resolution, by priority',
    reply: TicketTargets,
  },
  setTicketTargets: {
    method: 'PUT',
    path: '/ticket-targets',
    summary: 'Sets the targets of tickets opened from now on',
    access: allOf('support:view', 'support:manage'),
    body: TicketTargets,
    reply: TicketTargets,
  },
  addSampleTickets: {
    method: 'POST',
    path: '/sample/tickets',
    summary: 'Gives the sample company tickets with a past, once',
    access: 'internal',
    body: z.object({ tickets: z.array(SampleTicket) }),
    reply: Done,
  },
});

/** A reply that is to be mailed. Internal notes have no event, so they cannot reach the mail service. */
export const TicketReplied = defineEvent(
  'support',
  'ticket.replied',
  z.object({
    number: z.string(),
    subject: z.string(),
    text: z.string(),
    to: z.string(),
    replyTo: z.string().nullable(),
    author: z.string(),
    companyName: z.string(),
  }),
);
