import { partiesApi, PARTY_ROLE_NAMES, PartyInput, type Party, type PartyRole } from '@ta/contracts';
import { Dialog, FieldGrid, Form, FormActions, IntegerField, TextField, useApi, useApiForm } from '@ta/ui';
import type { ReactNode } from 'react';
import { DuplicateNotice, useDuplicateCheck } from './duplicate-check';

export const newPartyTitle = (role: PartyRole): string =>
  `Yeni ${PARTY_ROLE_NAMES[role].toLocaleLowerCase('tr')}`;

interface Props {
  name: string;
  partyRole: PartyRole;
  onSaved: (party: Party) => void;
  onClose: () => void;
}

/** Just enough of a party to write a document for. The rest can be filled in on its page. */
export function QuickParty({ name, partyRole, onSaved, onClose }: Props): ReactNode {
  const api = useApi();
  const form = useApiForm({
    schema: PartyInput,
    defaultValues: { name, roles: [partyRole], taxNumber: '', taxOffice: '', phone: '', paymentTermDays: 0 },
    async save(body, options): Promise<Party> {
      await duplicates.confirm(body);
      return api(partiesApi.createParty, { body }, options);
    },
    onSaved,
  });
  const duplicates = useDuplicateCheck(form.fields.control);
  return (
    <Dialog title={newPartyTitle(partyRole)} onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField wide name="name" label="Unvan" maxLength={200} />
          <TextField name="taxNumber" label="VKN / TCKN" inputMode="numeric" maxLength={11} />
          <TextField name="taxOffice" label="Vergi dairesi" maxLength={100} />
          <TextField name="phone" label="Telefon" type="tel" maxLength={30} />
          <IntegerField name="paymentTermDays" label="Vade süresi" suffix="gün" />
        </FieldGrid>
        <DuplicateNotice matches={duplicates.matches} />
        <FormActions form={form} submitLabel={duplicates.submitLabel} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
