import { InvitationInput, invitationsApi } from '@ta/contracts';
import { Dialog, Form, FormActions, SelectField, TextField, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';
import { roleChoices, type ListedRole } from './listed-roles';

export function InviteDialog({ roles, onClose }: { roles: ListedRole[]; onClose: () => void }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: InvitationInput,
    defaultValues: { email: '', roleId: '' },
    save: (body, options) => api(invitationsApi.invite, { body }, options),
    onSaved: ({ email }) => {
      toast(`${email} adresine davet gönderiliyor`);
      onClose();
    },
  });
  const roleId = form.fields.watch('roleId');

  return (
    <Dialog title="Kullanıcı davet et" onClose={onClose}>
      <Form form={form}>
        <TextField
          name="email"
          label="E-posta"
          type="email"
          hint="Bu adrese 7 gün geçerli bir bağlantı gider. Hesabı olan kişi aynı hesapla katılır."
          autoFocus
        />
        <SelectField
          name="roleId"
          label="Rol"
          hint={roles.find(({ id }) => id === roleId)?.description}
          choices={[{ value: '', label: 'Seçin' }, ...roleChoices(roles)]}
        />
        <FormActions form={form} submitLabel="Daveti gönder" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
