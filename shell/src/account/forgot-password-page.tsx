import { LINK_KINDS, recoveryApi } from '@ta/contracts';
import { Button, Form, TextField, useApi, useApiForm } from '@ta/ui';
import { MailOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountPage } from './account-page';

const BACK = { to: '/login', label: 'Girişe dön' };

export function ForgotPasswordPage(): ReactNode {
  const api = useApi();
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useApiForm({
    schema: recoveryApi.forgotPassword.body,
    defaultValues: { email: '' },
    warnOnLeave: false,
    clearOnEdit: true,
    save: (body) => api(recoveryApi.forgotPassword, { body }).then(() => body.email),
    onSaved: setSentTo,
  });

  if (sentTo) {
    return (
      <AccountPage
        emblem={{ icon: MailOpen, tone: 'accent' }}
        title="E-postanızı kontrol edin"
        description={
          <>
            <b>{sentTo}</b> adresiyle kayıtlı bir hesap varsa şifre sıfırlama bağlantısını gönderdik. Bağlantı{' '}
            {LINK_KINDS.reset.lifetimeHours} saat geçerlidir.
          </>
        }
        back={BACK}
      >
        <Button size="lg" className="w-full" onClick={() => setSentTo(null)}>
          E-posta gelmedi, tekrar dene
        </Button>
      </AccountPage>
    );
  }
  return (
    <AccountPage
      title="Şifrenizi mi unuttunuz?"
      description="E-posta adresinizi yazın; yeni şifre belirlemeniz için bir bağlantı gönderelim."
      back={BACK}
    >
      <Form form={form} enter="submit">
        <TextField name="email" label="E-posta" type="email" autoComplete="username" autoFocus />
        <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
          {form.isSaving ? 'Gönderiliyor...' : 'Sıfırlama bağlantısı gönder'}
        </Button>
      </Form>
    </AccountPage>
  );
}
