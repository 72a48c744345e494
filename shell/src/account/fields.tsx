import { Field, TextBox, TextField } from '@ta/ui';
import type { ReactNode } from 'react';
import * as z from 'zod';

/** Keeps +90 in front, whether the number is typed after it or pasted whole, with or without its 0. */
function withCountryCode(typed: string): string {
  if ('+90'.startsWith(typed)) return '+90';
  return `+90${typed
    .replace(/^(\+90)+/, '')
    .replace(/[^\d ]/g, '')
    .replace(/^( *)0/, '$1')}`;
}

export function PhoneField(): ReactNode {
  return (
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
  );
}

export const ConfirmPassword = z.string().min(1, 'Şifre tekrarı gereklidir');

/** For a form with `NewPasswordFields`. It runs even when other fields are wrong, so that all errors show at once. */
export const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  ({ password, confirmPassword }) => confirmPassword === '' || password === confirmPassword,
  { path: ['confirmPassword'], error: 'Şifreler eşleşmiyor', when: () => true },
);

export function NewPasswordFields({ label, autoFocus }: { label: string; autoFocus?: boolean }): ReactNode {
  const box = { type: 'password', autoComplete: 'new-password' };
  return (
    <>
      <TextField {...box} name="password" label={label} hint="En az 6 karakter" autoFocus={autoFocus} />
      <TextField {...box} name="confirmPassword" label={`${label} tekrarı`} />
    </>
  );
}

export function CurrentPasswordField(): ReactNode {
  return (
    <TextField
      name="currentPassword"
      label="Mevcut şifre"
      type="password"
      autoComplete="current-password"
      autoFocus
    />
  );
}

interface CodeFieldProps {
  label?: string;
  hint?: string;
  autoFocus?: boolean;
}

export function CodeField({ label = 'Doğrulama kodu', ...rest }: CodeFieldProps): ReactNode {
  return (
    <TextField
      name="code"
      label={label}
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      {...rest}
    />
  );
}
