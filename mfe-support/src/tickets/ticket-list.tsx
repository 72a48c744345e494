import { TICKET_CATEGORY_NAMES, TICKET_STATUS_NAMES, ticketsApi } from '@ta/contracts';
import { Blank, ButtonLink, choicesOf, List, Page, useCan, type ListColumn, type ListFilter } from '@ta/ui';
import { LifeBuoy, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '../work/assignees';
import { pathOfTicket, SUPPORT } from '../work/paths';
import { PRIORITY_FILTER, PriorityBadge } from '../work/priority';
import { NextTarget, TicketStatusBadge } from './marks';

type Column = ListColumn<typeof ticketsApi.listTickets>;

const CUSTOMER: Column = {
  header: 'Müşteri',
  from: 'lg',
  cell: ({ party }) => <span className="block max-w-44 truncate">{party.name}</span>,
};
const ASSIGNEE: Column = {
  header: 'Sorumlu',
  from: 'lg',
  cell: ({ assignee }) =>
    assignee ? <span className="block max-w-32 truncate">{assignee.name}</span> : <Blank />,
};

const COLUMNS: Column[] = [
  {
    header: 'No',
    sort: 'number',
    from: 'md',
    cell: ({ number }) => <span className="text-muted">{number}</span>,
  },
  { header: 'Konu', grow: true, link: true, cell: ({ subject }) => subject },
  CUSTOMER,
  ASSIGNEE,
  {
    header: 'Öncelik',
    sort: 'priority',
    from: 'md',
    cell: ({ priority }) => <PriorityBadge priority={priority} />,
  },
  { header: 'Hedef', sort: 'dueAt', from: 'sm', cell: (ticket) => <NextTarget ticket={ticket} /> },
  { header: 'Durum', cell: ({ status }) => <TicketStatusBadge status={status} /> },
];

const STATUS: ListFilter = {
  name: 'status',
  label: 'Durum',
  all: 'Tüm durumlar',
  choices: [{ value: 'unresolved', label: 'Açık olanlar' }, ...choicesOf(TICKET_STATUS_NAMES)],
};
const CATEGORY: ListFilter = {
  name: 'category',
  label: 'Kategori',
  all: 'Tüm kategoriler',
  choices: choicesOf(TICKET_CATEGORY_NAMES),
};
const OVERDUE: ListFilter = {
  name: 'overdue',
  label: 'Gecikme',
  all: 'Tümü',
  choices: [{ value: 'true', label: 'Geciken' }],
};

export function NewTicketLink({ partyId }: { partyId?: string }): ReactNode {
  if (!useCan()(ticketsApi.createTicket)) return null;
  return (
    <ButtonLink
      icon={Plus}
      to={`${SUPPORT}/create${partyId ? `?partyId=${partyId}` : ''}`}
      {...(partyId ? { size: 'sm' } : { variant: 'primary' })}
    >
      Yeni talep
    </ButtonLink>
  );
}

/** All tickets, or one party's. */
export function TicketList({ partyId }: { partyId?: string }): ReactNode {
  const assignee = useAssigneeFilter('support');
  return (
    <List
      route={ticketsApi.listTickets}
      label="Destek talepleri"
      fixed={{ query: { partyId } }}
      columns={partyId ? COLUMNS.filter((column) => column !== CUSTOMER && column !== ASSIGNEE) : COLUMNS}
      rowHref={pathOfTicket}
      search={partyId ? undefined : 'Konu, müşteri ya da no'}
      filters={partyId ? [STATUS] : [STATUS, assignee, PRIORITY_FILTER, CATEGORY, OVERDUE]}
      actions={partyId && <NewTicketLink partyId={partyId} />}
      empty={{
        icon: LifeBuoy,
        title: 'Henüz destek talebi yok',
        description: 'Müşterinin sorusunu ya da şikâyetini kaydedin; çözülene kadar buradan izleyin.',
      }}
    />
  );
}

export function TicketListPage(): ReactNode {
  return (
    <Page title="Destek talepleri" back={{ to: SUPPORT, label: 'Destek' }} actions={<NewTicketLink />}>
      <TicketList />
    </Page>
  );
}
