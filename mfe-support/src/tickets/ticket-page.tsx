import {
  NEXT_TICKET_STATUSES,
  TICKET_CATEGORY_NAMES,
  TICKET_STATUS_NAMES,
  ticketAttachmentsApi,
  ticketsApi,
  type Reply,
  type Ticket,
  type TicketStatus,
  type TicketTarget,
} from '@ta/contracts';
import {
  Button,
  Card,
  ConfirmDialog,
  Dialog,
  Facts,
  Loaded,
  Page,
  TextLink,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
} from '@ta/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { WorkAttachments } from '../work/attachments';
import { Moment, WithSide } from '../work/layout';
import { pathOfParty, TICKETS } from '../work/paths';
import { PriorityBadge } from '../work/priority';
import { Conversation } from './conversation';
import { TargetBadge, TicketStatusBadge } from './marks';
import { TicketForm } from './ticket-form';

const MOVE_LABELS: Partial<Record<TicketStatus, string>> = {
  working: 'İşleme al',
  waiting: 'Müşteriyi bekle',
  resolved: 'Çözüldü olarak işaretle',
  closed: 'Talebi kapat',
};

export default function TicketPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(ticketsApi.getTicket, { params: { id } })}>
      {(ticket) => <TicketView key={id} ticket={ticket} />}
    </Loaded>
  );
}

function TicketView({ ticket }: { ticket: Reply<typeof ticketsApi.getTicket> }): ReactNode {
  const { id, number, subject, status, party, messages } = ticket;
  const mayEdit = useCan()(ticketsApi.updateTicket) && status !== 'closed';
  const [editing, setEditing] = useState<Ticket | null>(null);
  const stopEditing = (): void => setEditing(null);
  return (
    <Page
      title={subject}
      badge={<TicketStatusBadge status={status} />}
      description={number}
      back={{ to: TICKETS, label: 'Destek talepleri' }}
      actions={
        mayEdit && (
          <>
            <Button icon={Pencil} onClick={() => setEditing(ticket)}>
              Düzenle
            </Button>
            <Moves ticket={ticket} />
          </>
        )
      }
    >
      <WithSide
        side={
          <>
            <Details ticket={ticket} />
            <WorkAttachments routes={ticketAttachmentsApi} id={id} />
          </>
        }
      >
        <Conversation ticket={ticket} messages={messages} />
      </WithSide>
      {editing && (
        <Dialog title="Talebi düzenle" onClose={stopEditing}>
          <TicketForm editing={editing} partyId={party.id} cancel={stopEditing} onSaved={stopEditing} />
        </Dialog>
      )}
    </Page>
  );
}

function Moves({ ticket: { id, number, status, version } }: { ticket: Ticket }): ReactNode {
  const toast = useToast();
  const [isClosing, setClosing] = useState(false);
  const command = useCommand(ticketsApi.updateTicket, (moved) =>
    toast(`${number}: ${TICKET_STATUS_NAMES[moved.status]}`),
  );
  const move = (next: TicketStatus): void =>
    command.mutate({ params: { id }, body: { status: next, version } });
  return (
    <>
      {NEXT_TICKET_STATUSES[status].map((next) => (
        <Button
          key={next}
          {...(next === 'resolved' && { variant: 'primary' })}
          disabled={command.isPending}
          onClick={() => (next === 'closed' ? setClosing(true) : move(next))}
        >
          {status === 'resolved' && next === 'working' ? 'Yeniden aç' : MOVE_LABELS[next]}
        </Button>
      ))}
      {isClosing && (
        <ConfirmDialog
          title="Talep kapatılsın mı?"
          confirmLabel="Talebi kapat"
          busy={command.isPending}
          onClose={() => setClosing(false)}
          onConfirm={() => move('closed')}
        >
          Kapatılan talep yeniden açılamaz ve yanıtlanamaz.
        </ConfirmDialog>
      )}
    </>
  );
}

function Target({ target }: { target: TicketTarget }): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <TargetBadge target={target} />
      {target.state !== 'paused' && <Moment at={target.doneAt ?? target.dueAt} />}
    </span>
  );
}

function Details({ ticket }: { ticket: Ticket }): ReactNode {
  const { party, email, category, priority, assignee, response, resolution, createdBy } = ticket;
  return (
    <Card title="Talep bilgileri">
      <Facts
        facts={[
          ['Müşteri', <TextLink to={pathOfParty(party)}>{party.name}</TextLink>],
          ['E-posta', email],
          ['Kategori', TICKET_CATEGORY_NAMES[category]],
          ['Öncelik', <PriorityBadge priority={priority} />],
          ['Sorumlu', assignee?.name],
          ['İlk yanıt', <Target target={response} />],
          ['Çözüm', <Target target={resolution} />],
          ['Kaydeden', createdBy],
        ]}
      />
    </Card>
  );
}
