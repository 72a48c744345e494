import { Button, Notice, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { session } from '../host/session';
import { useSite } from '../host/site';
import { useStore } from '../host/store';
import { AccountPage } from './account-page';
import { SignInForm } from './sign-in/sign-in-form';
import { useSignIn } from './sign-in/use-sign-in';

export function LoginPage(): ReactNode {
  const current = useStore(session);
  const sampleLogin = useSite().data?.sampleLogin;
  const signIn = useSignIn();
  const { form, needsCode } = signIn;

  return (
    <AccountPage
      title={needsCode ? 'İki adımlı doğrulama' : 'Giriş yapın'}
      description={
        needsCode ? 'Hesabınız ikinci bir adımla korunuyor.' : 'Şirketinizin çalışma alanına devam edin.'
      }
      back={{ to: '/', label: 'Ana sayfaya dön' }}
      footer={
        <>
          Hesabınız yok mu? <TextLink to="/register">Şirketinizi kaydedin</TextLink> ya da{' '}
          <TextLink to="/#demo" className="whitespace-nowrap">
            demo isteyin
          </TextLink>
        </>
      }
    >
      {current.status === 'signed-out' && current.reason && !form.failure && !needsCode && (
        <Notice tone="warn" className="mb-4">
          {current.reason}
        </Notice>
      )}
      <SignInForm signIn={signIn}>
        {sampleLogin && (
          <Button
            disabled={form.isSaving}
            onClick={() => {
              form.fields.reset({ ...form.fields.getValues(), ...sampleLogin });
              void form.submit();
            }}
          >
            Örnek şirketle deneyin
          </Button>
        )}
      </SignInForm>
    </AccountPage>
  );
}
