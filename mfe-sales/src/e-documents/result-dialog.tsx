import { eDocumentsApi, SendingResultInput, type EDocument } from '@ta/contracts';
import { Dialog, Form, FormActions, SelectField, TextField, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';

const RESULTS: Record<SendingResultInput['status'], string> = {
  sent: 'Gönderildi',
  failed: 'Entegratör hata verdi, gönderilemedi',
  accepted: 'Alıcı kabul etti',
  rejected: 'Alıcı reddetti',
  ready: 'Aslında gönderilmedi',
};

export function ResultDialog({
  eDocument,
  onClose,
}: {
  eDocument: EDocument;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const results = eDocument.nextStatuses.filter((status) => status !== 'handed');
  const form = useApiForm({
    schema: SendingResultInput,
    defaultValues: { status: results[0], note: '' },
    save: (body, options) =>
      api(eDocumentsApi.recordSendingResult, { params: { id: eDocument.id }, body }, options),
    onSaved: () => {
      toast('Gönderim sonucu kaydedildi');
      onClose();
    },
  });
  return (
    <Dialog title="Gönderim sonucu" onClose={onClose}>
      <Form form={form} enter="submit">
        <p className="text-sm text-muted">
          Entegratörünüzün ekranında gördüğünüz sonucu yazın. Bu kayıt hiçbir yere bir şey göndermez.
        </p>
        <SelectField
          name="status"
          label="Sonuç"
          choices={results.map((value) => ({ value, label: RESULTS[value] }))}
        />
        <TextField name="note" label="Not" placeholder="Zarf numarası ya da hata iletisi" maxLength={500} />
        <FormActions form={form} submitLabel="Sonucu kaydet" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
