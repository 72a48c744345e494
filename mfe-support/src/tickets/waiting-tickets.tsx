import { ticketsApi } from '@ta/contracts';
import { Card, EmptyState, Loaded, TextLink, useApiQuery } from '@ta/ui';
import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { PanelRow } from '../work/layout';
import { pathOfTicket, TICKETS } from '../work/paths';
import { NextTarget } from './marks';

export function WaitingTickets({ rows = 5 }: { rows?: number }): ReactNode {
  const waiting = useApiQuery(ticketsApi.listTickets, {
    query: { status: 'unresolved', sort: 'dueAt', limit: rows },
  });
  return (
    <Card
      flush
      title="Bekleyen destek talepleri"
      className="h-full"
      actions={<TextLink to={`${TICKETS}?status=unresolved&sort=dueAt`}>Açık talepler</TextLink>}
    >
      <Loaded query={waiting}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={LifeBuoy}
              title="Bekleyen talep yok"
              description="Açık talepler, süresi en az kalan üstte olacak şekilde burada görünür."
            />
          ) : (
            <ul className="divide-y">
              {items.map((ticket) => (
                <PanelRow
                  key={ticket.id}
                  to={pathOfTicket(ticket)}
                  title={ticket.subject}
                  hint={`${ticket.number} · ${ticket.party.name}`}
                >
                  <NextTarget ticket={ticket} />
                </PanelRow>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
