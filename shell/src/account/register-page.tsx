import { Refusal, Registration, signInApi } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { asRefusal, Button, Form, Notice, TextField, TextLink, useApi, useApiForm } from '@ta/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { startSession } from '../host/session';
import { AccountPage } from './account-page';
import { ConfirmPassword, NewPasswordFields, passwordsMatch, PhoneField } from './fields';

const REDIRECT_MS = 1500;

const RegistrationForm = Registration.extend({ confirmPassword: ConfirmPassword }).check(passwordsMatch);

/** Puts the server's message in the box above the form, rather than at a field. */
function refuseWholeForm(error: unknown): never {
  const { status, code, message } = asRefusal(error);
  throw new Refusal(status, code, message);
}

export function RegisterPage(): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const [isRegistered, setRegistered] = useState(false);
  const form = useApiForm({
    schema: RegistrationForm,
    defaultValues: { name: '', email: '', phone: '+90', companyName: '', password: '', confirmPassword: '' },
    warnOnLeave: false,
    clearOnEdit: true,
    save: ({ confirmPassword, email, ...rest }) =>
      api(signInApi.register, { body: { ...rest, email: normaliseEmail(email) } }).catch(refuseWholeForm),
    onSaved: (me) => {
      startSession(me);
      setRegistered(true);
    },
  });

  useEffect(() => {
    if (!isRegistered) return;
    const timer = setTimeout(() => void navigate('/verify', { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [isRegistered, navigate]);

  return (
    <AccountPage
      title="Şirketinizi kaydedin"
      description="Hesap planınız ve deponuz hazır gelir; hemen fatura kesebilirsiniz."
      back={{ to: '/', label: 'Ana sayfaya dön' }}
      footer={
        <>
          Zaten hesabınız var mı? <TextLink to="/login">Giriş yapın</TextLink>
        </>
      }
    >
      <Form form={form} enter="submit">
        <fieldset disabled={isRegistered} className="flex min-w-0 flex-col gap-4">
          <TextField name="name" label="Ad soyad" autoComplete="name" autoFocus />
          <TextField name="companyName" label="Şirket adı" autoComplete="organization" />
          <TextField name="email" label="E-posta" type="email" autoComplete="email" />
          <PhoneField />
          <NewPasswordFields label="Şifre" />
        </fieldset>
        {isRegistered ? (
          <Notice tone="good">Kayıt başarılı! E-posta doğrulama sayfasına yönlendiriliyorsunuz...</Notice>
        ) : (
          <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
            {form.isSaving ? 'Hesap Oluşturuluyor...' : 'Hesap Oluştur'}
          </Button>
        )}
      </Form>
    </AccountPage>
  );
}
