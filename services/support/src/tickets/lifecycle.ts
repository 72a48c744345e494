import {
  MAX_MESSAGES,
  NEXT_TICKET_STATUSES,
  Priority,
  PRIORITY_NAMES,
  TICKET_STATUS_NAMES,
  type NamedRef,
  type TicketInput,
  type TicketMessage,
  type TicketMessageInput,
} from '@ta/contracts';
import { businessDateAt } from '@ta/domain';
import { applyChanges, conflict, newId, nextInSequence, type Transaction } from '@ta/service-kit';
import { numberOf, wordsOf } from '../work/numbers';
import { partyNamer } from '../work/parties';
import { enterStatus, nextDueAt, respond, retarget, startClock } from './clock';
import { readTargets } from './targets';
import { presentMessage, TicketMessages, Tickets, type TicketRecord } from './ticket.model';

/** Who does something to a ticket, and when. */
export interface Act {
  user: NamedRef;
  at: Date;
}

type Edits = Partial<
  Pick<TicketRecord, 'subject' | 'description' | 'email' | 'category' | 'priority' | 'status' | 'assignee'>
>;

async function store(
  tx: Transaction,
  ticket: Omit<TicketRecord, 'dueAt' | 'rank' | 'words'>,
  act: Act,
): Promise<TicketRecord> {
  const party = (await partyNamer(tx, [ticket]))(ticket.partyId);
  const record = {
    ...ticket,
    handedAt: ticket.assignee?.id === act.user.id ? null : ticket.handedAt,
    dueAt: nextDueAt(ticket.clock),
    rank: Priority.options.indexOf(ticket.priority),
    words: wordsOf(ticket, ticket.subject, party.name),
  };
  await tx.db(Tickets).save(record);
  return record;
}

async function writeMessage(
  tx: Transaction,
  ticketId: string,
  content: Pick<TicketMessage, 'kind' | 'text' | 'mailedTo'>,
  { user, at }: Act,
): Promise<TicketMessage> {
  const message = { ...content, _id: newId(), ticketId, author: user.name, at };
  await tx.db(TicketMessages).insert(message);
  return presentMessage(message);
}

function checkNotClosed({ status, number }: TicketRecord): void {
  if (status === 'closed')
    throw conflict('ticket/closed', `${number} kapatılmış; konu sürüyorsa yeni bir talep açın`);
}

export async function openTicket(
  tx: Transaction,
  input: TicketInput & { assignee: NamedRef | null; timeZone: string },
  act: Act,
): Promise<TicketRecord> {
  const {
    partyId,
    subject,
    description = null,
    email = null,
    category = 'question',
    priority = 'normal',
    assignee,
  } = input;
  const serial = await nextInSequence(tx, 'ticket');
  const { hours } = await readTargets(tx);
  return store(
    tx,
    {
      ...{ _id: newId(), serial, partyId, subject, description, email, category, priority, assignee },
      number: numberOf('DST', serial),
      status: 'open',
      handedAt: act.at,
      clock: startClock(act.at, hours[priority]),
      openedOn: businessDateAt(act.at, input.timeZone),
      createdBy: act.user.name,
      version: 1,
    },
    act,
  );
}

export async function editTicket(
  tx: Transaction,
  before: TicketRecord,
  edits: Edits,
  act: Act,
): Promise<TicketRecord> {
  checkNotClosed(before);
  const after = applyChanges(before, { ...edits, version: before.version + 1 });
  const changes: string[] = [];
  if (after.priority !== before.priority) {
    after.clock = retarget(after.clock, (await readTargets(tx)).hours[after.priority]);
    changes.push(`Öncelik: ${PRIORITY_NAMES[after.priority]}`);
  }
  if (after.status !== before.status) {
    const [from, to] = [TICKET_STATUS_NAMES[before.status], TICKET_STATUS_NAMES[after.status]];
    if (!NEXT_TICKET_STATUSES[before.status].includes(after.status))
      throw conflict(
        'ticket/wrong-status',
        `"${from}" durumundaki talep "${to}" durumuna alınamaz`,
        'status',
      );
    after.clock = enterStatus(after.clock, after.status, act.at);
    changes.push(`Durum: ${to}`);
  }
  if (after.assignee?.id !== before.assignee?.id) {
    after.handedAt = act.at;
    changes.push(after.assignee ? `Sorumlu: ${after.assignee.name}` : 'Sorumlu kaldırıldı');
  }
  if (changes.length > 0)
    await writeMessage(tx, before._id, { kind: 'change', text: changes.join(' · '), mailedTo: null }, act);
  return store(tx, after, act);
}

export async function addMessage(
  tx: Transaction,
  ticket: TicketRecord,
  content: TicketMessageInput & { mailedTo: string | null },
  act: Act,
): Promise<TicketMessage> {
  checkNotClosed(ticket);
  if ((await tx.db(TicketMessages).count({ ticketId: ticket._id })) >= MAX_MESSAGES)
    throw conflict(
      'ticket/too-many-messages',
      `Bir talepte en fazla ${MAX_MESSAGES} mesaj olabilir; yeni bir talep açın`,
    );
  const message = await writeMessage(tx, ticket._id, content, act);
  const isReply = content.kind === 'reply';
  const answered = isReply ? { ...ticket, clock: respond(ticket.clock, act.at) } : ticket;
  if (isReply && ticket.status === 'open') await editTicket(tx, answered, { status: 'working' }, act);
  else await store(tx, answered, act);
  return message;
}
