import { opportunitiesApi, partyUpkeepApi, type Opportunity } from '@ta/contracts';
import { DuplicateNotice, PartyField } from '@ta/module-kit';
import { Dialog, Form, FormActions, useApi, useApiForm, useApiQuery, useToast } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';

const Choice = z.object({ partyId: z.string() });

export function ConvertDialog({
  lead: { id, name },
  onClose,
}: {
  lead: Opportunity;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const matches = useApiQuery(partyUpkeepApi.findDuplicates, { query: { name } }).data?.items ?? [];
  const form = useApiForm({
    schema: Choice,
    defaultValues: { partyId: '' },
    save: ({ partyId }, options) =>
      api(opportunitiesApi.convertLead, { params: { id }, body: partyId ? { partyId } : {} }, options),
    onSaved(saved) {
      toast(`Fırsat ${saved.name} carisine bağlandı`);
      onClose();
    },
    warnOnLeave: false,
  });
  const isJoining = useWatch({ control: form.fields.control, name: 'partyId' }) !== '';

  return (
    <Dialog title="Adayı cariye dönüştür" onClose={onClose}>
      <Form form={form}>
        <p className="text-sm text-muted">
          {name} için bir müşteri kartı açılır; telefonu, e-postası ve görüşmeleri bu karta geçer.
        </p>
        <DuplicateNotice matches={matches} />
        <PartyField name="partyId" label="Zaten kayıtlıysa carisini seçin" />
        <FormActions
          form={form}
          cancel={onClose}
          submitLabel={isJoining ? 'Seçili cariye bağla' : 'Müşteri kartı aç'}
        />
      </Form>
    </Dialog>
  );
}
