import { FREQUENCY_NAMES, RecurrenceInput, recurringApi, type TradeDocument } from '@ta/contracts';
import { occurrence } from '@ta/domain';
import {
  CheckboxField,
  choicesOf,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  SelectField,
  useApi,
  useApiForm,
  useToast,
  useToday,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';

export function RecurrenceDialog({
  document,
  onClose,
}: {
  document: TradeDocument;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();
  const today = useToday();
  const monthLater = occurrence(document.date, 'monthly', 1);
  const form = useApiForm({
    schema: RecurrenceInput,
    defaultValues: {
      documentId: document.id,
      frequency: 'monthly',
      firstDate: monthLater > today ? monthLater : today,
      lastDate: '',
      issue: false,
    },
    warnOnLeave: false,
    save: (body, options) => api(recurringApi.createRecurrence, { body }, options),
    onSaved: () => {
      toast('Tekrarlayan fatura kuruldu');
      void navigate('/sales/recurring');
    },
  });

  return (
    <Dialog title="Faturayı düzenli olarak tekrarla" onClose={onClose}>
      <Form form={form}>
        <p className="text-sm text-muted">
          {document.party.name} için aynı satır ve fiyatlarla, günü geldiğinde yeni bir fatura hazırlanır.
        </p>
        <FieldGrid>
          <SelectField wide name="frequency" label="Sıklık" choices={choicesOf(FREQUENCY_NAMES)} />
          <DateField name="firstDate" label="İlk fatura tarihi" />
          <DateField name="lastDate" label="Bitiş tarihi" hint="Boş kalırsa siz durdurana kadar sürer" />
        </FieldGrid>
        <CheckboxField name="issue" label="Taslak olarak bırakma, doğrudan kes" />
        <FormActions form={form} submitLabel="Tekrarı başlat" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
