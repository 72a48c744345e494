import { partiesApi, TaskInput, tasksApi, type Task } from '@ta/contracts';
import { PartyField, ProjectField } from '@ta/module-kit';
import {
  DateField,
  FieldGrid,
  Form,
  FormActions,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { AssigneeField } from '../work/assignees';
import { PRIORITIES } from '../work/priority';
import { DocumentField } from './document-field';

interface TaskFormProps {
  /** As it was when the form opened, so that a colleague's later change is noticed. */
  editing?: Task;
  preset?: Partial<TaskInput>;
  cancel: string | (() => void);
  onSaved: (task: Task) => void;
}

function valuesOf(task: Task | undefined): TaskInput {
  return {
    title: task?.title ?? '',
    description: task?.description ?? '',
    priority: task?.priority ?? 'normal',
    assigneeId: task?.assignee?.id ?? '',
    startDate: task?.startDate ?? '',
    dueDate: task?.dueDate ?? '',
    projectId: task?.project?.id ?? '',
    partyId: task?.party?.id ?? '',
    documentId: task?.document?.id ?? '',
  };
}

export function TaskForm({ editing, preset, cancel, onSaved }: TaskFormProps): ReactNode {
  const [api, toast, can] = [useApi(), useToast(), useCan()];
  const form = useApiForm({
    schema: TaskInput,
    defaultValues: { ...valuesOf(editing), ...preset },
    save: (body, options) =>
      editing
        ? api(tasksApi.updateTask, {
            params: { id: editing.id },
            body: { ...body, version: editing.version },
          })
        : api(tasksApi.createTask, { body }, options),
    onSaved(task) {
      toast(`${task.number} kaydedildi`);
      onSaved(task);
    },
  });
  return (
    <Form form={form}>
      <FieldGrid>
        <TextField wide autoFocus name="title" label="Başlık" placeholder="Ne yapılacak?" />
        <AssigneeField work="tasks" current={editing?.assignee} />
        <SelectField name="priority" label="Öncelik" choices={PRIORITIES} />
        <DateField name="startDate" label="Başlangıç" />
        <DateField name="dueDate" label="Son tarih" />
        {can(partiesApi.listParties) && <PartyField name="partyId" label="İlgili cari" />}
        <DocumentField initialName={editing?.document?.name} />
        <ProjectField wide name="projectId" label="Proje" />
        <TextAreaField wide name="description" label="Açıklama" rows={4} />
      </FieldGrid>
      <FormActions form={form} cancel={cancel} />
    </Form>
  );
}
