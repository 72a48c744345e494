import { EmailInput } from '@ta/contracts';
import { Button, Dialog, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { SignInForm, type SignInTexts } from '../../account/sign-in/sign-in-form';
import { SignInValues, useSignIn } from '../../account/sign-in/use-sign-in';
import { useSite } from '../../host/site';
import { useLanguage, useTranslate } from '../language';
import { translated } from './messages';

const SPINNER_MS = 1000;

const Credentials = SignInValues.extend({
  email: EmailInput,
  password: z.string().min(1, 'Şifre gereklidir').min(6, 'Şifre en az 6 karakter olmalıdır'),
});

const ENGLISH: SignInTexts = {
  email: 'E-mail',
  password: 'Password',
  rememberMe: 'Remember me',
  forgot: 'Forgot password',
  submit: 'Sign in',
  submitting: 'Signing in...',
  code: 'Verification code',
  codeHint: 'Enter the 6-digit code from your authenticator app, or a recovery code.',
  back: 'Back',
};

const ENGLISH_REFUSALS: Partial<Record<string, string>> = {
  'auth/invalid-credential': 'The e-mail or password is wrong',
  'auth/too-many-requests': 'Too many attempts. Please try again later.',
  'auth/user-disabled': 'Your account is inactive. Please contact your administrator.',
  'auth/company-suspended': 'Your company is suspended. Please contact your administrator.',
  'auth/network-request-failed': 'Network error. Please check your connection.',
};

export function LoginDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslate();
  const sampleLogin = useSite().data?.sampleLogin;
  const signIn = useSignIn({
    schema: translated(Credentials, t),
    waitMs: SPINNER_MS,
    describe: ({ code, message }) =>
      t(message, ENGLISH_REFUSALS[code] ?? 'Signing in failed. Check what you typed and try again.'),
  });
  const { fields, isSaving } = signIn.form;

  return (
    <Dialog title={t('Giriş yapın', 'Sign in')} closeLabel={t('Kapat', 'Close')} width="sm" onClose={onClose}>
      <SignInForm signIn={signIn} texts={useLanguage() === 'en' ? ENGLISH : undefined}>
        {sampleLogin && (
          <div className="flex flex-wrap items-center justify-between gap-2 rounded-lg border border-dashed border-line-strong p-3">
            <span className="text-xs text-muted">
              {sampleLogin.email}
              <br />
              {sampleLogin.password}
            </span>
            <Button
              size="sm"
              disabled={isSaving}
              onClick={() => fields.reset({ ...fields.getValues(), ...sampleLogin })}
            >
              {t('Demo hesabını doldur', 'Fill in the demo account')}
            </Button>
          </div>
        )}
        <p className="text-center text-muted">
          {t('Hesabınız yok mu?', 'No account yet?')}{' '}
          <TextLink to="#contact" onClick={onClose}>
            {t('Bize ulaşın', 'Contact us')}
          </TextLink>
        </p>
      </SignInForm>
    </Dialog>
  );
}
