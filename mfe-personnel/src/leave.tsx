import { LEAVE_KIND_NAMES, LEAVE_STATUS_NAMES, leaveApi as api, type Leave } from '@ta/contracts';
import { formatDate, formatNumber, monthOf } from '@ta/domain';
import {
  Badge,
  Button,
  Card,
  CheckboxField,
  choicesOf,
  DateField,
  Facts,
  List,
  Loaded,
  Page,
  SelectField,
  TextField,
  useApiQuery,
  useCan,
  useCommand,
  useToday,
} from '@ta/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmployeeField, FormButton } from './route-form';
import { TeamCalendar } from './team-calendar';

const TONES = { pending: 'warn', approved: 'good', rejected: 'bad', cancelled: 'neutral' } as const;
const spanOf = ({ from, to }: Pick<Leave, 'from' | 'to'>): string =>
  `${formatDate(from)} – ${formatDate(to)}`;

function Decision({ leave: { id, mayDecide, mayCancel } }: { leave: Leave }): ReactNode {
  const approve = useCommand(api.approveLeave);
  return (
    <span className="flex justify-end gap-2">
      {mayDecide && (
        <Button
          size="sm"
          busy={approve.isPending}
          onClick={() => approve.mutate({ params: { id }, body: {} })}
        >
          Onayla
        </Button>
      )}
      {mayCancel && (
        <FormButton
          small
          label={mayDecide ? 'Reddet' : 'İptal et'}
          route={mayDecide ? api.rejectLeave : api.cancelLeave}
          params={{ id }}
          values={{ note: '' }}
        >
          <TextField name="note" label="Gerekçe" wide />
        </FormButton>
      )}
    </span>
  );
}

export function AwayPanel(): ReactNode {
  return (
    <Card title="Bu ay izinde">
      <Loaded query={useApiQuery(api.getLeaveCalendar, { query: { month: monthOf(useToday()) } })}>
        {({ absences }) => {
          const byName = Map.groupBy(
            absences.filter(({ status }) => status === 'approved'),
            ({ employeeName }) => employeeName,
          );
          return byName.size === 0 ? (
            <p className="text-table text-muted">Bu ay izinli kimse yok.</p>
          ) : (
            <Facts facts={[...byName].map(([name, spans]) => [name, spans.map(spanOf).join('\n')])} />
          );
        }}
      </Loaded>
    </Card>
  );
}

export function LeavePage(): ReactNode {
  const [today, isApprover] = [useToday(), useCan()(api.approveLeave)];
  const request = (
    <FormButton
      primary
      label="İzin iste"
      route={api.requestLeave}
      values={{ employeeId: '', kind: 'annual', from: today, to: today }}
    >
      <EmployeeField ownOnly={!isApprover} />
      <SelectField name="kind" label="İzin türü" choices={choicesOf(LEAVE_KIND_NAMES)} />
      <DateField name="from" label="İlk gün" />
      <DateField name="to" label="Son gün" />
      <TextField name="note" label="Açıklama" wide />
      {isApprover && <CheckboxField name="inAdvance" label="Bakiyeyi aşabilir (avans izin)" />}
    </FormButton>
  );
  return (
    <Page title="İzinler" actions={request}>
      <List
        route={api.listLeaves}
        label="İzinler"
        filters={[{ name: 'status', label: 'Durum', all: 'Tümü', choices: choicesOf(LEAVE_STATUS_NAMES) }]}
        empty={{ icon: CalendarClock, title: 'Henüz izin talebi yok' }}
        columns={[
          { header: 'Çalışan', grow: true, cell: ({ employeeName }) => employeeName },
          { header: 'Tür', from: 'md', cell: ({ kind }) => LEAVE_KIND_NAMES[kind] },
          { header: 'Tarihler', cell: spanOf },
          { header: 'Gün', numeric: true, from: 'md', cell: ({ days }) => formatNumber(days) },
          {
            header: 'Durum',
            cell: ({ status }) => <Badge tone={TONES[status]}>{LEAVE_STATUS_NAMES[status]}</Badge>,
          },
          { header: 'İşlem', cell: (leave) => <Decision leave={leave} /> },
        ]}
      />
      <TeamCalendar />
    </Page>
  );
}
