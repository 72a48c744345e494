import { PasswordInput, recoveryApi } from '@ta/contracts';
import { Button, ButtonLink, Form, Spinner, useApi, useApiForm } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import * as z from 'zod';
import { AccountPage } from './account-page';
import { ConfirmPassword, NewPasswordFields, passwordsMatch } from './fields';
import { LinkFailure } from './link-failure';

const NewPassword = z
  .object({ password: PasswordInput, confirmPassword: ConfirmPassword })
  .check(passwordsMatch);

export function ResetPasswordPage(): ReactNode {
  const api = useApi();
  const token = useSearchParams()[0].get('token') ?? '';
  const [isReset, setReset] = useState(false);
  // Asked first, so that nobody types a password into a dead link.
  const link = useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => api(recoveryApi.checkResetLink, { body: { token } }),
    staleTime: 'static',
  });
  const form = useApiForm({
    schema: NewPassword,
    defaultValues: { password: '', confirmPassword: '' },
    warnOnLeave: false,
    clearOnEdit: true,
    save: ({ password }) => api(recoveryApi.resetPassword, { body: { token, password } }),
    onSaved: () => setReset(true),
  });

  if (isReset) {
    return (
      <AccountPage
        emblem={{ icon: KeyRound, tone: 'good' }}
        title="Şifreniz yenilendi"
        description="Açık olan tüm oturumlarınız kapatıldı. Yeni şifrenizle giriş yapabilirsiniz."
      >
        <ButtonLink variant="primary" size="lg" className="w-full" to="/login" replace>
          Giriş yap
        </ButtonLink>
      </AccountPage>
    );
  }
  if (link.isError) {
    return (
      <LinkFailure query={link}>
        <ButtonLink variant="primary" size="lg" to="/forgot-password" replace>
          Yeni bağlantı iste
        </ButtonLink>
      </LinkFailure>
    );
  }
  if (!link.data) return <Spinner className="min-h-dvh" />;
  return (
    <AccountPage
      title="Yeni şifrenizi belirleyin"
      description={
        <>
          <b>{link.data.email}</b> hesabı için yeni bir şifre seçin. Oluşturduğunuz API anahtarları varsa
          iptal edilir.
        </>
      }
      back={{ to: '/login', label: 'Girişe dön' }}
    >
      <Form form={form} enter="submit">
        <input hidden readOnly autoComplete="username" value={link.data.email} />
        <NewPasswordFields label="Yeni şifre" autoFocus />
        <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
          Şifreyi kaydet
        </Button>
      </Form>
    </AccountPage>
  );
}
