import { eDocumentsApi, EDocumentSwitches, type EDocumentSettings } from '@ta/contracts';
import { CheckboxField, Dialog, Form, FormActions, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';

export function SettingsDialog({
  settings,
  onClose,
}: {
  settings: EDocumentSettings;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { integrator, ...switches } = settings;
  const form = useApiForm({
    schema: EDocumentSwitches,
    defaultValues: switches,
    save: (body) => api(eDocumentsApi.changeEDocumentSettings, { body }),
    onSaved: () => {
      toast('e-Belge ayarları kaydedildi');
      onClose();
    },
  });
  return (
    <Dialog title="e-Belge ayarları" onClose={onClose}>
      <Form form={form} enter="submit">
        <p className="text-sm text-muted">
          Açtığınız türde, XML'i geçersiz olacak belge numara almadan durdurulur ve eksiği gösterilir.
        </p>
        <div className="flex flex-col gap-2">
          <CheckboxField name="invoices" label="e-Fatura ve e-Arşiv fatura kullanıyoruz" />
          <CheckboxField name="deliveries" label="e-İrsaliye kullanıyoruz" />
        </div>
        <p className="text-xs text-muted">
          Cari kartında e-Fatura mükellefi olarak işaretlediklerinize e-Fatura, diğerlerine e-Arşiv fatura
          düzenlenir.{' '}
          {integrator ? `Gönderim yolu: ${integrator}.` : "XML'leri indirip entegratörünüze siz yüklersiniz."}
        </p>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
