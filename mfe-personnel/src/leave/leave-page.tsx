import { LEAVE_KIND_NAMES, LEAVE_STATUS_NAMES, leaveApi, type Leave } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Badge,
  Button,
  CheckboxField,
  choicesOf,
  DateField,
  List,
  Page,
  SelectField,
  TextField,
  useCan,
  useCommand,
  useToday,
} from '@ta/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmployeePicker, useOwnEmployee } from '../employees/employee-picker';
import { FormButton } from '../forms/route-form';
import { OwnBalance } from './own-balance';
import { spanOf } from './span';
import { TeamCalendar } from './team-calendar';

const TONES = { pending: 'warn', approved: 'good', rejected: 'bad', cancelled: 'neutral' } as const;

function Decision({ leave: { id, mayDecide, mayCancel } }: { leave: Leave }): ReactNode {
  const approve = useCommand(leaveApi.approveLeave);
  return (
    <span className="flex flex-col justify-end gap-1 py-1 sm:flex-row sm:gap-2">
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
          route={mayDecide ? leaveApi.rejectLeave : leaveApi.cancelLeave}
          params={{ id }}
          values={{ note: '' }}
        >
          <TextField name="note" label="Gerekçe" wide />
        </FormButton>
      )}
    </span>
  );
}

export function LeavePage(): ReactNode {
  const [today, isApprover] = [useToday(), useCan()(leaveApi.approveLeave)];
  const own = useOwnEmployee();
  const request = (isApprover || own) && (
    <FormButton
      primary
      link="add"
      label="İzin iste"
      route={leaveApi.requestLeave}
      values={{ employeeId: isApprover ? '' : own?.id, kind: 'annual', from: today, to: today }}
    >
      {isApprover && <EmployeePicker />}
      <SelectField name="kind" label="İzin türü" choices={choicesOf(LEAVE_KIND_NAMES)} />
      <DateField name="from" label="İlk gün" />
      <DateField name="to" label="Son gün" />
      <TextField name="note" label="Açıklama" wide />
      {isApprover && <CheckboxField name="inAdvance" label="Bakiyeyi aşabilir (avans izin)" />}
    </FormButton>
  );
  return (
    <Page title="İzinler" description="İzin talepleri ve kimin ne zaman izinde olduğu" actions={request}>
      {own && <OwnBalance id={own.id} />}
      <List
        route={leaveApi.listLeaves}
        label="İzinler"
        filters={[{ name: 'status', label: 'Durum', all: 'Tümü', choices: choicesOf(LEAVE_STATUS_NAMES) }]}
        empty={{
          icon: CalendarClock,
          title: 'Henüz izin talebi yok',
          description: 'Onaylanan izinler aşağıdaki takvimde görünür.',
        }}
        columns={[
          {
            header: 'Çalışan',
            grow: true,
            cell: (leave) => (
              <>
                {leave.employeeName}
                <span className="block pb-1 text-xs whitespace-normal text-muted md:hidden">
                  {spanOf(leave)}
                </span>
              </>
            ),
          },
          { header: 'Tür', from: 'md', cell: ({ kind }) => LEAVE_KIND_NAMES[kind] },
          {
            header: 'Tarihler',
            exported: [
              { header: 'Başlangıç', cell: ({ from }) => formatDate(from) },
              { header: 'Bitiş', cell: ({ to }) => formatDate(to) },
            ],
            from: 'md',
            cell: spanOf,
          },
          { header: 'Gün', numeric: true, from: 'md', cell: ({ days }) => formatNumber(days) },
          {
            header: 'Durum',
            cell: ({ status }) => <Badge tone={TONES[status]}>{LEAVE_STATUS_NAMES[status]}</Badge>,
          },
          { header: 'İşlem', exported: [], cell: (leave) => <Decision leave={leave} /> },
        ]}
      />
      <TeamCalendar />
    </Page>
  );
}
