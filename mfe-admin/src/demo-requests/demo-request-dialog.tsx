import {
  DEMO_STATUS_NAMES,
  DemoRequestChanges,
  demoRequestsApi,
  SECTOR_NAMES,
  type DemoRequest,
} from '@ta/contracts';
import { formatMoment, mailtoOf } from '@ta/domain';
import {
  choicesOf,
  Dialog,
  Facts,
  Form,
  FormActions,
  SelectField,
  TextAreaField,
  useApi,
  useApiForm,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';

export function DemoRequestDialog({
  request,
  onClose,
}: {
  request: DemoRequest;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: DemoRequestChanges,
    defaultValues: { status: request.status, note: request.note ?? '' },
    save: (body) => api(demoRequestsApi.updateDemoRequest, { params: { id: request.id }, body }),
    onSaved: () => {
      toast('Talep güncellendi', 'good');
      onClose();
    },
  });
  const email = (
    <a href={mailtoOf(request.email)} className="rounded-sm font-medium text-accent hover:underline">
      {request.email}
    </a>
  );
  return (
    <Dialog title="Demo talebi" onClose={onClose}>
      <Facts
        facts={[
          ['Şirket', request.company],
          ['Ad soyad', request.name],
          ['E-posta', email],
          ['Telefon', request.phone],
          ['Sektör', SECTOR_NAMES[request.sector]],
          ['Çalışan sayısı', request.employeeCount],
          ['Tarih', formatMoment(request.createdAt)],
          ['Mesaj', request.message ?? 'Belirtilmedi'],
        ]}
      />
      <Form form={form} className="mt-5 border-t pt-5">
        <SelectField name="status" label="Durum" choices={choicesOf(DEMO_STATUS_NAMES)} />
        <TextAreaField name="note" label="Not" hint="Yalnızca sistem yöneticileri görür." />
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
