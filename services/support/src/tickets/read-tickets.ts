import {
  MAX_NOTIFICATIONS,
  UNRESOLVED_STATUSES,
  type Input,
  type Notification,
  type NotificationFeed,
  type Page,
  type Reply,
  type Ticket,
  type ticketReportsApi,
  type ticketsApi,
} from '@ta/contracts';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { assigneeFilter } from '../work/assignees';
import { ticketPresenter, Tickets, type TicketRecord } from './ticket.model';

const UNRESOLVED = { status: { $in: UNRESOLVED_STATUSES } };
const SORTS = { number: 'serial', dueAt: 'dueAt', priority: 'rank' };

export async function listTickets(
  ctx: Context,
  { query }: Input<typeof ticketsApi.listTickets>,
): Promise<Page<Ticket>> {
  const { status, priority, category, partyId, overdue } = query;
  const now = ctx.now();
  const filter: Filter<TicketRecord> = {
    ...searchFilter(query.q),
    ...assigneeFilter(ctx, query.assignee),
    ...(status && (status === 'unresolved' ? UNRESOLVED : { status })),
    ...(priority && { priority }),
    ...(category && { category }),
    ...(partyId && { partyId }),
    ...(overdue !== undefined && { dueAt: overdue ? { $lt: now } : { $gte: now } }),
  };
  const page = await listPage(ctx.db(Tickets), { query, filter, sorts: SORTS }, (ticket) => ticket);
  return { ...page, items: page.items.map(await ticketPresenter(ctx, page.items, now)) };
}

export async function countTickets(ctx: Context): Promise<Reply<typeof ticketReportsApi.getTicketCounts>> {
  const count = (filter: Filter<TicketRecord>): Promise<number> =>
    ctx.db(Tickets).count({ ...UNRESOLVED, ...filter });
  const [unresolved, overdue, unassigned, mine] = await Promise.all([
    count({}),
    count({ dueAt: { $lt: ctx.now() } }),
    count(assigneeFilter(ctx, 'none')),
    count(assigneeFilter(ctx, 'me')),
  ]);
  return { unresolved, overdue, unassigned, mine };
}

function notificationOf({ _id, number, subject, dueAt, handedAt }: TicketRecord, now: Date): Notification {
  const ticket = { title: `${number} ${subject}`, href: `/modules/support/${_id}` };
  return dueAt < now
    ? { ...ticket, id: `${_id}:late:${dueAt.getTime()}`, detail: 'Hedef süresi aşıldı', tone: 'bad' }
    : { ...ticket, id: `${_id}:${handedAt?.getTime() ?? 0}`, detail: 'Size atandı', tone: 'info' };
}

export async function readTicketNotifications(ctx: Context): Promise<NotificationFeed> {
  const now = ctx.now();
  const filter: Filter<TicketRecord> = {
    ...UNRESOLVED,
    ...assigneeFilter(ctx, 'me'),
    $or: [{ dueAt: { $lt: now } }, { handedAt: { $ne: null } }],
  };
  const [tickets, total] = await Promise.all([
    ctx.db(Tickets).find(filter, { sort: { dueAt: 1 }, limit: MAX_NOTIFICATIONS }),
    ctx.db(Tickets).count(filter),
  ]);
  return { items: tickets.map((ticket) => notificationOf(ticket, now)), total };
}
