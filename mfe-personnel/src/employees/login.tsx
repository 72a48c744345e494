import { loginsApi, membersApi, rolesApi, type Employee } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Notice, SelectField, TextField, useApiQuery, useMe } from '@ta/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { FormButton } from '../forms/route-form';

export function RoleField({ label, blank }: { label: string; blank: string }): ReactNode {
  const roles =
    useApiQuery(rolesApi.listRoles, {}).data?.items.filter(({ isWithinReach }) => isWithinReach) ?? [];
  return (
    <SelectField
      name="roleId"
      label={label}
      choices={[{ value: '', label: blank }, ...roles.map(({ id, name }) => ({ value: id, label: name }))]}
    />
  );
}

export const FIRST_PASSWORD = (
  <TextField
    name="password"
    type="password"
    autoComplete="new-password"
    label="İlk şifre"
    hint="İlk girişte değiştirmesi istenir"
  />
);

export function OpenLoginButton({
  employee: { name, email, userId, status },
}: {
  employee: Employee;
}): ReactNode {
  if (userId || !email || status === 'left') return null;
  return (
    <FormButton
      label="Giriş hesabı aç"
      route={loginsApi.createLogin}
      values={{ name, email, roleId: '', password: '' }}
    >
      <RoleField label="Rol" blank="Seçiniz" />
      {FIRST_PASSWORD}
    </FormButton>
  );
}

/** Stays on a leaver's page for as long as they can sign in. */
export function CloseLoginOffer({
  employee: { name, userId, endDate, canSignIn },
}: {
  employee: Employee;
}): ReactNode {
  const me = useMe();
  if (!endDate || !userId || !canSignIn || userId === me.id) return null;
  const close = (
    <ConfirmButton
      small
      label="Hesabı kapat"
      question="Giriş hesabı kapatılsın mı?"
      route={membersApi.updateMember}
      args={{ params: { id: userId }, body: { isActive: false } }}
    >
      {name} şu andan itibaren şirkete giriş yapamaz. Hesap, Ayarlar sayfasından yeniden açılabilir.
    </ConfirmButton>
  );
  return (
    <Notice tone="warn" className="items-center" action={close}>
      Son çalışma günü {formatDate(endDate)}; giriş hesabı hâlâ açık.
    </Notice>
  );
}
