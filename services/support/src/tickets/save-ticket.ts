import {
  colleaguesApi,
  TICKET_STATUS_NAMES,
  TicketReplied,
  type EventData,
  type Ticket,
  type TicketChanges,
  type TicketInput,
  type TicketMessage,
  type TicketMessageInput,
} from '@ta/contracts';
import { DEFAULT_TIME_ZONE, normaliseEmail } from '@ta/domain';
import {
  checkVersion,
  CompanyCopies,
  limitSetting,
  throttle,
  unavailable,
  type Context,
} from '@ta/service-kit';
import * as z from 'zod';
import { chooseAssignee } from '../work/assignees';
import { getParty } from '../work/parties';
import { addMessage, editTicket, openTicket, type Act } from './lifecycle';
import { presentTicket, Tickets } from './ticket.model';

export const TicketSettings = z.object({ TA_LIMIT_TICKET_MAILS: limitSetting(200) });

const actOf = (ctx: Context): Act => ({ user: ctx.user, at: ctx.now() });

export async function createTicket(ctx: Context, input: TicketInput): Promise<Ticket> {
  const party = await getParty(ctx, input.partyId);
  const assignee = (await chooseAssignee(ctx, 'support', input.assigneeId)) ?? null;
  const facts = {
    ...input,
    assignee,
    email: input.email ?? party.email,
    timeZone: ctx.origin.timeZone ?? DEFAULT_TIME_ZONE,
  };
  return ctx.command(async (tx) => {
    const ticket = await openTicket(tx, facts, actOf(ctx));
    tx.audit({
      action: 'ticket.opened',
      recordId: ticket._id,
      summary: `${party.name} için ${ticket.number} talebi açıldı`,
    });
    return presentTicket(tx, ticket, ctx.now());
  });
}

export async function updateTicket(
  ctx: Context,
  id: string,
  { version, assigneeId, ...edits }: TicketChanges,
): Promise<Ticket> {
  const seen = await ctx.db(Tickets).get(id, 'Talep');
  const assignee = await chooseAssignee(ctx, 'support', assigneeId, seen.assignee);
  return ctx.command(async (tx) => {
    const current = await tx.db(Tickets).get(id, 'Talep');
    checkVersion(current, version);
    const ticket = await editTicket(tx, current, { ...edits, assignee }, actOf(ctx));
    const what =
      ticket.status === current.status
        ? 'talebi güncellendi'
        : `talebinin durumu: ${TICKET_STATUS_NAMES[ticket.status]}`;
    tx.audit({ action: 'ticket.updated', recordId: id, summary: `${ticket.number} ${what}` });
    return presentTicket(tx, ticket, ctx.now());
  });
}

type Sender = Pick<EventData<typeof TicketReplied>, 'companyName' | 'replyTo' | 'author'>;

/** Null for the sample company: anyone can sign in to it, so it must not reach real mailboxes. */
async function senderOf(ctx: Context): Promise<Sender | null> {
  const company = await CompanyCopies.findOne(ctx, ctx.companyId);
  if (!company) throw unavailable();
  if (company.isSample) return null;
  const max = ctx.settings(TicketSettings).TA_LIMIT_TICKET_MAILS;
  await throttle(ctx, { name: 'ticket-mail', key: ctx.companyId, max, windowMinutes: 60 });
  const { items } = await ctx.call(colleaguesApi.listColleagues, {});
  const replyTo = items.find(({ id }) => id === ctx.user.id)?.email ?? null;
  return { companyName: company.name, author: ctx.user.name, replyTo };
}

export async function postMessage(
  ctx: Context,
  id: string,
  input: TicketMessageInput,
): Promise<TicketMessage> {
  const sender = input.kind === 'reply' ? await senderOf(ctx) : null;
  return ctx.command(async (tx) => {
    const ticket = await tx.db(Tickets).get(id, 'Talep');
    const { number, subject, email } = ticket;
    const mail =
      sender && email ? { ...sender, number, subject, text: input.text, to: normaliseEmail(email) } : null;
    const message = await addMessage(tx, ticket, { ...input, mailedTo: mail?.to ?? null }, actOf(ctx));
    if (mail) tx.emit(TicketReplied, mail);
    const what = input.kind === 'reply' ? 'talebi yanıtlandı' : 'talebine iç not yazıldı';
    tx.audit({ action: `ticket.${input.kind}-added`, recordId: id, summary: `${number} ${what}` });
    return message;
  });
}
