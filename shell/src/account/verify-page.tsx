import { LINK_KINDS, recoveryApi, signInApi, type Me } from '@ta/contracts';
import { ButtonLink, queryKeyOf, Spinner, useApi } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { MailCheck, MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useSession } from '../host/use-session';
import { AccountPage } from './account-page';
import { LinkFailure } from './link-failure';
import { ResendButton } from './resend-button';

const RECHECK_MS = 4000;

/** A company can trade before its address is verified, so every state of this page leads on. */
function Onward({ me }: { me: Me | null }): ReactNode {
  return (
    <ButtonLink variant="primary" size="lg" className="w-full" to={me ? '/dashboard' : '/login'} replace>
      {me ? 'Panele devam et' : 'Giriş yap'}
    </ButtonLink>
  );
}

function Verified({ email, me }: { email: string; me: Me | null }): ReactNode {
  return (
    <AccountPage
      emblem={{ icon: MailCheck, tone: 'good' }}
      title="E-posta adresiniz doğrulandı"
      description={
        <>
          <b>{email}</b> adresinin size ait olduğu onaylandı.
        </>
      }
    >
      <Onward me={me} />
    </AccountPage>
  );
}

function FollowLink({ token, me }: { token: string; me: Me | null }): ReactNode {
  const api = useApi();
  // A query that never goes stale, because the token works only once.
  const verifying = useQuery({
    queryKey: ['verification', token],
    queryFn: () => api(recoveryApi.verifyEmail, { body: { token } }),
    staleTime: 'static',
  });
  if (verifying.data) return <Verified email={verifying.data.email} me={me} />;
  if (!verifying.isError) return <Spinner className="min-h-dvh" />;
  if (me?.emailVerified) return <Verified email={me.email} me={me} />;
  return (
    <LinkFailure query={verifying}>
      <Onward me={me} />
      {me && <ResendButton size="lg" />}
    </LinkFailure>
  );
}

function AwaitLink({ me }: { me: Me }): ReactNode {
  const api = useApi();
  // The link may be opened on another device.
  const { data: latest = me } = useQuery({
    queryKey: queryKeyOf(signInApi.me, {}),
    queryFn: () => api(signInApi.me, {}),
    refetchInterval: ({ state }) => !state.data?.emailVerified && RECHECK_MS,
  });
  if (latest.emailVerified) return <Verified email={me.email} me={me} />;
  return (
    <AccountPage
      emblem={{ icon: MailOpen, tone: 'accent' }}
      title="E-posta adresinizi doğrulayın"
      description={
        <>
          <b>{me.email}</b> adresine bir doğrulama bağlantısı gönderdik. Bağlantı{' '}
          {LINK_KINDS.verification.lifetimeHours / 24} gün geçerlidir; beklemeden çalışmaya başlayabilirsiniz.
        </>
      }
      footer="E-posta gelmediyse istenmeyen (spam) klasörüne de bakın."
    >
      <div className="flex flex-col gap-3">
        <Onward me={me} />
        <ResendButton size="lg" />
      </div>
    </AccountPage>
  );
}

export function VerifyPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const session = useSession();
  if (session.status === 'loading') return <Spinner className="min-h-dvh" />;

  const me = session.status === 'signed-in' ? session.me : null;
  if (token) return <FollowLink token={token} me={me} />;
  if (me) return <AwaitLink me={me} />;
  return (
    <AccountPage
      emblem={{ icon: MailOpen, tone: 'accent' }}
      title="E-posta adresinizi doğrulayın"
      description="Size gönderdiğimiz e-postadaki bağlantıyı açın. Yeni bir bağlantıyı giriş yaptıktan sonra profilinizden isteyebilirsiniz."
    >
      <Onward me={null} />
    </AccountPage>
  );
}
