import { Button, CheckboxField, Form, TextField, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { CodeField } from '../fields';
import type { SignIn } from './use-sign-in';

const TURKISH = {
  email: 'E-posta',
  password: 'Şifre',
  rememberMe: 'Beni hatırla',
  forgot: 'Şifremi unuttum',
  submit: 'Giriş Yap',
  submitting: 'Giriş Yapılıyor...',
  code: 'Doğrulama kodu',
  codeHint: 'Doğrulama uygulamanızdaki 6 haneli kodu ya da kurtarma kodlarınızdan birini girin.',
  back: 'Geri dön',
};

export type SignInTexts = typeof TURKISH;

interface SignInFormProps {
  signIn: SignIn;
  texts?: SignInTexts;
  /** Shown under the button of the first step. */
  children?: ReactNode;
}

/** The fields of `useSignIn`, for the sign-in page and for any dialog that signs in. */
export function SignInForm({ signIn, texts = TURKISH, children }: SignInFormProps): ReactNode {
  const { form, needsCode, backToPassword } = signIn;
  const submit = (
    <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
      {form.isSaving ? texts.submitting : texts.submit}
    </Button>
  );

  return needsCode ? (
    <Form key="code" form={form} enter="submit">
      <CodeField label={texts.code} hint={texts.codeHint} autoFocus />
      {submit}
      <Button variant="ghost" disabled={form.isSaving} onClick={backToPassword}>
        {texts.back}
      </Button>
    </Form>
  ) : (
    <Form key="password" form={form} enter="submit">
      <TextField name="email" label={texts.email} type="email" autoComplete="username" autoFocus />
      <TextField name="password" label={texts.password} type="password" autoComplete="current-password" />
      <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
        <CheckboxField name="rememberMe" label={texts.rememberMe} />
        <TextLink to="/forgot-password">{texts.forgot}</TextLink>
      </div>
      {submit}
      {children}
    </Form>
  );
}
