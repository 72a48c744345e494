import type { Priority, Ticket, TicketCategory, TicketMessage, TicketStatus } from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { userField } from '../work/assignees';
import { partyNamer } from '../work/parties';
import { targetsOf, type Clock } from './clock';

const optionalText = field.nullable(field.text());

export const Tickets = defineModel(
  'tickets',
  {
    serial: field.integer(),
    number: field.text(),
    subject: field.text(),
    description: optionalText,
    partyId: field.text(),
    email: optionalText,
    category: field.text<TicketCategory>(),
    priority: field.text<Priority>(),
    status: field.text<TicketStatus>(),
    assignee: field.nullable(userField),
    /** When someone else gave it to its assignee; null once they have done something on it. */
    handedAt: field.nullable(field.moment()),
    clock: field.json<Clock>(),
    openedOn: field.text(),
    createdBy: field.text(),
    version: field.integer(),
    // For sorting and searching.
    dueAt: field.moment(),
    rank: field.integer(),
    words: field.list(field.text()),
  },
  [[{ serial: 1, _id: 1 }], [{ status: 1, dueAt: 1 }], [{ openedOn: 1 }], [{ partyId: 1 }]],
);
export type TicketRecord = RecordOf<typeof Tickets>;

export const TicketMessages = defineModel(
  'ticketMessages',
  {
    ticketId: field.text(),
    kind: field.text<TicketMessage['kind']>(),
    author: field.text(),
    text: field.text(),
    mailedTo: optionalText,
    at: field.moment(),
  },
  [[{ ticketId: 1, _id: 1 }]],
);

export function presentMessage({
  _id,
  kind,
  author,
  text,
  mailedTo,
  at,
}: RecordOf<typeof TicketMessages>): TicketMessage {
  return { id: _id, kind, author, text, mailedTo, at: at.toISOString() };
}

export async function ticketPresenter(
  reader: Reader,
  records: TicketRecord[],
  now: Date,
): Promise<(record: TicketRecord) => Ticket> {
  const partyOf = await partyNamer(reader, records);
  return ({
    _id,
    number,
    subject,
    description,
    partyId,
    email,
    category,
    priority,
    status,
    assignee,
    clock,
    createdBy,
    version,
  }) => ({
    ...{
      id: _id,
      number,
      subject,
      description,
      email,
      category,
      priority,
      status,
      assignee,
      createdBy,
      version,
    },
    ...targetsOf(clock, now),
    party: partyOf(partyId),
    createdAt: clock.openedAt.toISOString(),
  });
}

export async function presentTicket(reader: Reader, record: TicketRecord, now: Date): Promise<Ticket> {
  return (await ticketPresenter(reader, [record], now))(record);
}
