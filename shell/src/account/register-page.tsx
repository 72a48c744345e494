import { Registration, signInApi } from '@ta/contracts';
import { Button, Field, Form, TextBox, TextField, TextLink, useApi, useApiForm } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { startSession } from '../host/session';
import { AccountPage } from './account-page';

const RegistrationForm = Registration.extend({
  confirmPassword: z.string().min(1, 'Şifre tekrarı gereklidir'),
}).refine(({ password, confirmPassword }) => confirmPassword === '' || password === confirmPassword, {
  path: ['confirmPassword'],
  error: 'Şifreler eşleşmiyor',
  when: () => true,
});

/** Keeps +90 in front, whether the number is typed after it or pasted whole, with or without its 0. */
function withCountryCode(typed: string): string {
  if ('+90'.startsWith(typed)) return '+90';
  return `+90${typed
    .replace(/^(\+90)+/, '')
    .replace(/[^\d ]/g, '')
    .replace(/^( *)0/, '$1')}`;
}

export function RegisterPage(): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const form = useApiForm({
    schema: RegistrationForm,
    defaultValues: { name: '', email: '', phone: '+90', companyName: '', password: '', confirmPassword: '' },
    warnOnLeave: false,
    save: ({ confirmPassword, ...body }) => api(signInApi.register, { body }),
    onSaved: (me) => {
      startSession(me);
      void navigate('/dashboard', { replace: true });
    },
  });

  return (
    <AccountPage
      title="Şirketinizi kaydedin"
      description="Hesap planınız ve deponuz hazır gelir; hemen fatura kesebilirsiniz."
      footer={
        <>
          Zaten hesabınız var mı? <TextLink to="/login">Giriş yapın</TextLink>
        </>
      }
    >
      <Form form={form} enter="submit">
        <TextField name="name" label="Ad soyad" autoComplete="name" autoFocus />
        <TextField name="companyName" label="Şirket adı" autoComplete="organization" />
        <TextField name="email" label="E-posta" type="email" autoComplete="email" />
        <Field name="phone" label="Telefon">
          {(control) => (
            <TextBox
              {...control}
              type="tel"
              autoComplete="tel"
              onChange={({ target }) => control.onChange(withCountryCode(target.value))}
            />
          )}
        </Field>
        <TextField
          name="password"
          label="Şifre"
          type="password"
          autoComplete="new-password"
          hint="En az 6 karakter"
        />
        <TextField name="confirmPassword" label="Şifre tekrarı" type="password" autoComplete="new-password" />
        <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
          {form.isSaving ? 'Hesap Oluşturuluyor...' : 'Hesap Oluştur'}
        </Button>
      </Form>
    </AccountPage>
  );
}
