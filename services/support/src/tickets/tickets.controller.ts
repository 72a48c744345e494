import { Controller } from '@nestjs/common';
import {
  ticketReportsApi as reports,
  ticketsApi as api,
  type Done,
  type Input,
  type NotificationFeed,
  type Page,
  type Reply,
  type Ticket,
  type TicketMessage,
  type TicketReport,
  type TicketTargets,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { countTickets, listTickets, readTicketNotifications } from './read-tickets';
import { readReport } from './report';
import { addSampleTickets } from './sample-tickets';
import { createTicket, postMessage, updateTicket } from './save-ticket';
import { readTargets, setTargets } from './targets';
import { presentMessage, presentTicket, TicketMessages, Tickets } from './ticket.model';

@Controller()
export class TicketsController {
  @Handles(api.listTickets)
  list(ctx: Context, input: Input<typeof api.listTickets>): Promise<Page<Ticket>> {
    return listTickets(ctx, input);
  }

  @Handles(api.getTicketNotifications)
  notifications(ctx: Context): Promise<NotificationFeed> {
    return readTicketNotifications(ctx);
  }

  @Handles(api.getTicket)
  async get(ctx: Context, { params }: Input<typeof api.getTicket>): Promise<Reply<typeof api.getTicket>> {
    const ticket = await presentTicket(ctx, await ctx.db(Tickets).get(params.id, 'Talep'), ctx.now());
    const messages = await ctx.db(TicketMessages).find({ ticketId: params.id }, { sort: { _id: 1 } });
    return { ...ticket, messages: messages.map(presentMessage) };
  }

  @Handles(api.createTicket)
  create(ctx: Context, { body }: Input<typeof api.createTicket>): Promise<Ticket> {
    return createTicket(ctx, body);
  }

  @Handles(api.updateTicket)
  update(ctx: Context, { params, body }: Input<typeof api.updateTicket>): Promise<Ticket> {
    return updateTicket(ctx, params.id, body);
  }

  @Handles(api.addTicketMessage)
  post(ctx: Context, { params, body }: Input<typeof api.addTicketMessage>): Promise<TicketMessage> {
    return postMessage(ctx, params.id, body);
  }

  @Handles(api.getTicketTargets)
  targets(ctx: Context): Promise<TicketTargets> {
    return readTargets(ctx);
  }

  @Handles(api.setTicketTargets)
  setTargets(ctx: Context, { body }: Input<typeof api.setTicketTargets>): Promise<TicketTargets> {
    return setTargets(ctx, body);
  }

  @Handles(reports.getTicketCounts)
  counts(ctx: Context): Promise<Reply<typeof reports.getTicketCounts>> {
    return countTickets(ctx);
  }

  @Handles(reports.getTicketReport)
  report(ctx: Context, { query }: Input<typeof reports.getTicketReport>): Promise<TicketReport> {
    return readReport(ctx, query);
  }

  @Handles(api.addSampleTickets)
  addSamples(ctx: Context, { body }: Input<typeof api.addSampleTickets>): Promise<Done> {
    return addSampleTickets(ctx, body.tickets);
  }
}
