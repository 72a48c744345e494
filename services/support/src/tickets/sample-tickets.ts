import type { Done, SampleTicket } from '@ta/contracts';
import { DEFAULT_TIME_ZONE } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { assigneesFor } from '../work/assignees';
import { getParty } from '../work/parties';
import { addMessage, editTicket, openTicket, type Act } from './lifecycle';
import { Tickets } from './ticket.model';

const MINUTE_MS = 60_000;

/** Plays each ticket through the ordinary rules at earlier moments, which no user can do. */
export async function addSampleTickets(ctx: Context, tickets: SampleTicket[]): Promise<Done> {
  const users = await assigneesFor(ctx, 'support');
  for (const { ticket } of tickets) await getParty(ctx, ticket.partyId);

  return ctx.write(async (tx) => {
    if ((await tx.db(Tickets).count()) > 0) return { ok: true };
    for (const { ticket, minutesAgo, steps } of tickets) {
      const assignee = users.find(({ id }) => id === ticket.assigneeId) ?? null;
      const actAfter = (minutes: number): Act => ({
        user: assignee ?? { id: '', name: 'Müşteri hizmetleri' },
        at: new Date(tx.now.getTime() + (minutes - minutesAgo) * MINUTE_MS),
      });
      let record = await openTicket(tx, { ...ticket, assignee, timeZone: DEFAULT_TIME_ZONE }, actAfter(0));
      for (const { after, message, status } of steps) {
        if (message) {
          await addMessage(tx, record, { ...message, mailedTo: null }, actAfter(after));
          record = await tx.db(Tickets).get(record._id, 'Talep');
        }
        if (status) record = await editTicket(tx, record, { status }, actAfter(after));
      }
    }
    return { ok: true };
  });
}
