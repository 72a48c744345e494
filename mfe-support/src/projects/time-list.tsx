import { allOf, projectsApi, TimeEntryInput, type TimeEntry } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Button,
  ConfirmDialog,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  IconButton,
  List,
  NumberField,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useCommand,
  useMe,
  useToday,
} from '@ta/ui';
import { Clock, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function TimeList({ id }: { id: string }): ReactNode {
  const [can, me] = [useCan(), useMe()];
  const [isLogging, setLogging] = useState(false);
  const [removing, setRemoving] = useState<TimeEntry | null>(null);
  const remove = useCommand(projectsApi.removeTimeEntry, () => setRemoving(null));
  const mayLog = can(projectsApi.logTime);

  return (
    <>
      <List
        route={projectsApi.listTimeEntries}
        label="Harcanan süre"
        fixed={{ params: { id } }}
        columns={[
          { header: 'Tarih', sort: 'date', cell: ({ date }) => formatDate(date) },
          { header: 'Yapılan iş', grow: true, cell: ({ note }) => note },
          { header: 'Kişi', from: 'sm', cell: ({ user }) => user.name },
          { header: 'Saat', numeric: true, cell: ({ hours }) => formatNumber(hours) },
          {
            header: 'İşlem',
            exported: [],
            cell: (entry) =>
              mayLog &&
              (entry.user.id === me.id || can(allOf('tasks:manage'))) && (
                <IconButton icon={Trash2} label={`Sil: ${entry.note}`} onClick={() => setRemoving(entry)} />
              ),
          },
        ]}
        actions={
          mayLog && (
            <Button size="sm" icon={Plus} onClick={() => setLogging(true)}>
              Süre yaz
            </Button>
          )
        }
        empty={{
          icon: Clock,
          title: 'Henüz süre yazılmamış',
          description: 'Herkes bu projede çalıştığı saati kendisi yazar.',
        }}
      />
      {isLogging && <TimeDialog id={id} onClose={() => setLogging(false)} />}
      {removing && (
        <ConfirmDialog
          danger
          title="Süre kaydı silinsin mi?"
          confirmLabel="Kaydı sil"
          busy={remove.isPending}
          onClose={() => setRemoving(null)}
          onConfirm={() => remove.mutate({ params: { id, itemId: removing.id } })}
        >
          {formatNumber(removing.hours)} saat, projenin toplamından düşülür.
        </ConfirmDialog>
      )}
    </>
  );
}

function TimeDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: TimeEntryInput,
    defaultValues: { note: '', hours: '', date: useToday() },
    save: (body, options) => api(projectsApi.logTime, { params: { id }, body }, options),
    onSaved: onClose,
  });
  return (
    <Dialog title="Süre yaz" onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField wide name="note" label="Yapılan iş" />
          <NumberField name="hours" label="Saat" hint="Bir buçuk saat için 1,5" />
          <DateField name="date" label="Tarih" />
        </FieldGrid>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
