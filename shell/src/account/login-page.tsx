import { Credentials, signInApi } from '@ta/contracts';
import { Button, Form, Notice, TextField, TextLink, useApi, useApiForm } from '@ta/ui';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { session, startSession } from '../host/session';
import { useSite } from '../host/site';
import { useStore } from '../host/store';
import { AccountPage } from './account-page';

export function LoginPage(): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const from = (useLocation().state as { from?: string } | null)?.from;
  const current = useStore(session);
  const sampleLogin = useSite().data?.sampleLogin;

  const form = useApiForm({
    schema: Credentials,
    defaultValues: { email: '', password: '' },
    warnOnLeave: false,
    save: (body) => api(signInApi.login, { body }),
    onSaved: (me) => {
      startSession(me);
      void navigate(from ?? '/dashboard', { replace: true });
    },
  });

  return (
    <AccountPage
      title="Giriş yapın"
      description="Şirketinizin çalışma alanına devam edin."
      footer={
        <>
          Hesabınız yok mu? <TextLink to="/register">Şirketinizi kaydedin</TextLink>
        </>
      }
    >
      <Form form={form} enter="submit">
        {current.status === 'signed-out' && current.reason && !form.failure && (
          <Notice tone="warn">{current.reason}</Notice>
        )}
        <TextField name="email" label="E-posta" type="email" autoComplete="username" autoFocus />
        <TextField name="password" label="Şifre" type="password" autoComplete="current-password" />
        <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
          {form.isSaving ? 'Giriş Yapılıyor...' : 'Giriş Yap'}
        </Button>
        {sampleLogin && (
          <Button
            disabled={form.isSaving}
            onClick={() => {
              form.fields.reset(sampleLogin);
              void form.submit();
            }}
          >
            Örnek şirketle deneyin
          </Button>
        )}
      </Form>
    </AccountPage>
  );
}
