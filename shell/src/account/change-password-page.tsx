import { accountApi, PasswordChange, type Me } from '@ta/contracts';
import { Button, ErrorState, Form, Spinner, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { PlainPage } from '../chrome/plain-page';
import { restoreSession, startSession } from '../host/session';
import { signOut } from '../host/sign-out';
import { useSession } from '../host/use-session';
import { AccountPage } from './account-page';
import { ConfirmPassword, CurrentPasswordField, NewPasswordFields, passwordsMatch } from './fields';
import { afterSignIn, needsNewPassword } from './sign-in/after-sign-in';
import { useReturnPath } from './use-return-path';

const ChangeForm = PasswordChange.extend({ confirmPassword: ConfirmPassword }).check(passwordsMatch);

function ChangePassword({ me }: { me: Me }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();
  const from = useReturnPath();
  const isForced = needsNewPassword(me);
  const form = useApiForm({
    schema: ChangeForm,
    defaultValues: { currentPassword: '', password: '', confirmPassword: '' },
    warnOnLeave: false,
    clearOnEdit: true,
    save: ({ confirmPassword, ...body }) => api(accountApi.changePassword, { body }),
    onSaved: (changed) => {
      startSession(changed);
      toast('Şifreniz değiştirildi', 'good');
      void navigate(from ?? (isForced ? afterSignIn(changed, undefined).to : '/profile'), { replace: true });
    },
  });

  return (
    <AccountPage
      title="Şifrenizi değiştirin"
      description={
        isForced
          ? 'Devam etmeden önce yalnızca sizin bildiğiniz yeni bir şifre belirlemelisiniz.'
          : 'Şifreniz değişince diğer cihazlardaki oturumlarınız kapanır.'
      }
      back={isForced ? undefined : { to: from ?? '/profile', label: 'Geri dön' }}
    >
      <Form form={form} enter="submit">
        <input hidden readOnly autoComplete="username" value={me.email} />
        <CurrentPasswordField />
        <NewPasswordFields label="Yeni şifre" />
        <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
          Şifreyi değiştir
        </Button>
        {isForced && (
          <Button variant="ghost" onClick={() => void signOut()}>
            Çıkış yap
          </Button>
        )}
      </Form>
    </AccountPage>
  );
}

/** Outside the workspace, which the server keeps shut to a user who must change their password. */
export function ChangePasswordPage(): ReactNode {
  const session = useSession();
  switch (session.status) {
    case 'loading':
      return <Spinner className="min-h-dvh" />;
    case 'unreachable':
      return (
        <PlainPage title="Sunucuya ulaşılamıyor">
          <ErrorState error={session.error} onRetry={restoreSession} />
        </PlainPage>
      );
    case 'signed-out':
      return <Navigate to="/login" replace state={session.byChoice ? null : { from: '/change-password' }} />;
    case 'signed-in':
      return <ChangePassword me={session.me} />;
  }
}
