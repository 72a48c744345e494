import { partiesApi, ProjectInput, projectsApi, type Project } from '@ta/contracts';
import { PartyField } from '@ta/module-kit';
import {
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { PROJECT_STATUSES } from './project-status';

interface ProjectDialogProps {
  editing?: Project;
  onSaved: (project: Project) => void;
  onClose: () => void;
}

export function ProjectDialog({ editing, onSaved, onClose }: ProjectDialogProps): ReactNode {
  const [api, can, today] = [useApi(), useCan(), useToday()];
  const form = useApiForm({
    schema: ProjectInput,
    defaultValues: {
      name: editing?.name ?? '',
      description: editing?.description ?? '',
      status: editing?.status ?? 'active',
      partyId: editing?.party?.id ?? '',
      startDate: editing?.startDate ?? today,
      endDate: editing?.endDate ?? '',
      budget: editing?.budget ?? '',
    },
    save: (body, options) =>
      editing
        ? api(projectsApi.updateProject, {
            params: { id: editing.id },
            body: { ...body, version: editing.version },
          })
        : api(projectsApi.createProject, { body }, options),
    onSaved,
  });
  return (
    <Dialog title={editing ? 'Projeyi düzenle' : 'Yeni proje'} onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField wide name="name" label="Proje adı" />
          {can(partiesApi.listParties) && (
            <PartyField
              wide
              name="partyId"
              label="Müşteri"
              partyRole="customer"
              hint="İç projelerde boş bırakın"
            />
          )}
          <DateField name="startDate" label="Başlangıç" />
          <DateField name="endDate" label="Bitiş" />
          <MoneyField name="budget" label="Gider bütçesi" hint="KDV hariç" />
          <SelectField name="status" label="Durum" choices={PROJECT_STATUSES} />
          <TextAreaField wide name="description" label="Açıklama" />
        </FieldGrid>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
