import { activitiesApi, ACTIVITY_KIND_NAMES, ActivityContent, type CrmActivity } from '@ta/contracts';
import {
  Button,
  choicesOf,
  ConfirmDialog,
  DateField,
  Dialog,
  Form,
  FormActions,
  SelectField,
  TextAreaField,
  useApi,
  useApiForm,
  useCommand,
  useToday,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';

export type Subject = { partyId: string } | { opportunityId: string };

/** Adds an activity to a subject, or edits one. */
export function ActivityDialog({
  target,
  onClose,
}: {
  target: Subject | CrmActivity;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const today = useToday();
  const activity = 'id' in target ? target : null;
  const [isDeleting, setDeleting] = useState(false);
  const remove = useCommand(activitiesApi.deleteActivity, onClose);
  const form = useApiForm({
    schema: ActivityContent,
    defaultValues: {
      kind: activity?.kind ?? 'call',
      text: activity?.text ?? '',
      date: activity?.date ?? today,
      followUpDate: activity?.followUpDate ?? '',
    },
    save: (body, options) =>
      'id' in target
        ? api(activitiesApi.updateActivity, { params: { id: target.id }, body })
        : api(activitiesApi.createActivity, { body: { ...body, ...target } }, options),
    onSaved: onClose,
  });

  return (
    <Dialog title={activity ? 'Kaydı düzenle' : 'Görüşme ya da not ekle'} onClose={onClose}>
      <Form form={form}>
        <TextAreaField name="text" label="Açıklama" rows={4} placeholder="Ne konuşuldu, sırada ne var?" />
        <div className="grid gap-4 sm:grid-cols-3">
          <SelectField name="kind" label="Tür" choices={choicesOf(ACTIVITY_KIND_NAMES)} />
          <DateField name="date" label="Tarih" />
          <DateField name="followUpDate" label="Takip tarihi" hint="Bir hafta sonrası: +7" />
        </div>
        <FormActions form={form} cancel={onClose}>
          {activity && (
            <Button variant="danger" onClick={() => setDeleting(true)}>
              Sil
            </Button>
          )}
        </FormActions>
      </Form>
      {activity && isDeleting && (
        <ConfirmDialog
          danger
          title="Kayıt silinsin mi?"
          confirmLabel="Sil"
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id: activity.id } })}
          onClose={() => setDeleting(false)}
        >
          Kayıt ve varsa takibi kalıcı olarak silinir.
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
