import { ticketReportsApi, ticketsApi, type TicketTargets } from '@ta/contracts';
import {
  Button,
  ButtonLink,
  Figure,
  FigureRow,
  formatCount,
  Loaded,
  Page,
  useApiQuery,
  useCan,
} from '@ta/ui';
import { AlarmClock, ChartColumn, Inbox, List, Timer, UserRound, UserRoundX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SUPPORT, TICKETS } from '../work/paths';
import { CategoriesCard, VolumeCard } from './charts';
import { MINUTE_MS } from './marks';
import { TargetsDialog } from './targets-dialog';
import { NewTicketLink } from './ticket-list';
import { WaitingTickets } from './waiting-tickets';

const WAITING_ROWS = 10;

const FIGURES = [
  { key: 'unresolved', label: 'Açık talep', icon: Inbox, filter: 'sort=dueAt' },
  { key: 'overdue', label: 'Geciken', icon: AlarmClock, filter: 'overdue=true' },
  { key: 'unassigned', label: 'Atanmayan', icon: UserRoundX, filter: 'assignee=none' },
  { key: 'mine', label: 'Bana atanan', icon: UserRound, filter: 'assignee=me' },
] as const;

export default function OverviewPage(): ReactNode {
  const counts = useApiQuery(ticketReportsApi.getTicketCounts, {}, { refreshMs: MINUTE_MS });
  const report = useApiQuery(ticketReportsApi.getTicketReport, {});
  return (
    <Page
      title="Destek"
      description="Müşteri talepleri, ilk yanıttan çözüme"
      actions={
        <>
          <TargetsButton />
          <ButtonLink icon={ChartColumn} to={`${SUPPORT}/reports`}>
            Raporlar
          </ButtonLink>
          <ButtonLink icon={List} to={TICKETS}>
            Tüm talepler
          </ButtonLink>
          <NewTicketLink />
        </>
      }
    >
      <FigureRow>
        {FIGURES.map(({ key, filter, ...look }) => (
          <Figure
            key={key}
            {...look}
            failed={counts.isError}
            value={counts.data && formatCount(counts.data[key])}
            to={`${TICKETS}?status=unresolved&${filter}`}
          />
        ))}
      </FigureRow>
      <div className="grid gap-4 lg:grid-cols-2">
        <WaitingTickets rows={WAITING_ROWS} />
        <div className="flex min-w-0 flex-col gap-4">
          <Loaded query={report}>
            {(loaded) => (
              <>
                <VolumeCard report={loaded} />
                <CategoriesCard report={loaded} />
              </>
            )}
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

function TargetsButton(): ReactNode {
  const enabled = useCan()(ticketsApi.setTicketTargets);
  const { data } = useApiQuery(ticketsApi.getTicketTargets, {}, { enabled });
  const [editing, setEditing] = useState<TicketTargets | undefined>();
  if (!enabled) return null;
  return (
    <>
      <Button icon={Timer} disabled={!data} onClick={() => setEditing(data)}>
        Hedef süreler
      </Button>
      {editing && <TargetsDialog targets={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
