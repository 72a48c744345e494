import { Acceptance, invitationsApi, type InvitationOffer } from '@ta/contracts';
import {
  asRefusal,
  Button,
  ButtonLink,
  Form,
  Loaded,
  Notice,
  TextField,
  TextLink,
  useApi,
  useApiForm,
  useApiQuery,
  useUrlState,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { AccountPage } from '../../account/account-page';
import { switchCompany } from '../../host/tab-company';
import { useSession } from '../../host/use-session';

export function InvitationPage(): ReactNode {
  const [{ token = '' }] = useUrlState();
  const [joined, setJoined] = useState<{ companyName: string; isSignedIn: boolean } | null>(null);
  const offer = useApiQuery(invitationsApi.readInvitation, { body: { token } }, { enabled: !joined });
  const session = useSession();
  const signedInAs = session.status === 'signed-in' ? session.me.email : null;

  if (joined) {
    return (
      <AccountPage title="Şirkete katıldınız" description={`${joined.companyName} artık şirket menünüzde.`}>
        {!joined.isSignedIn && (
          <ButtonLink to="/login" variant="primary" size="lg" className="w-full">
            Giriş yap
          </ButtonLink>
        )}
      </AccountPage>
    );
  }

  const refusal = offer.isError ? asRefusal(offer.error) : null;
  if (refusal && [400, 403].includes(refusal.status)) {
    return (
      <AccountPage
        title="Davet açılamadı"
        description="Sizi davet eden kişiden daveti yeniden göndermesini isteyin."
        footer={<TextLink to="/login">Giriş sayfasına git</TextLink>}
      >
        <Notice tone="bad">{refusal.message}</Notice>
      </AccountPage>
    );
  }

  return (
    <Loaded query={offer}>
      {(data) => (
        <AccountPage
          title="Daveti kabul edin"
          description={`${data.inviterName}, sizi ${data.companyName} şirketine ${data.roleName} rolüyle davet etti.`}
        >
          <AcceptanceForm
            key={signedInAs}
            token={token}
            offer={data}
            needsPassword={signedInAs !== data.email}
            onJoined={(isSignedIn) => setJoined({ companyName: data.companyName, isSignedIn })}
          />
        </AccountPage>
      )}
    </Loaded>
  );
}

interface AcceptanceFormProps {
  token: string;
  offer: InvitationOffer;
  needsPassword: boolean;
  onJoined: (isSignedIn: boolean) => void;
}

function AcceptanceForm({ token, offer, needsPassword, onJoined }: AcceptanceFormProps): ReactNode {
  const api = useApi();
  const { email, hasLogin } = offer;
  const form = useApiForm({
    schema: Acceptance,
    defaultValues: { token, ...(!hasLogin && { name: '' }), ...(needsPassword && { password: '' }) },
    warnOnLeave: false,
    save: (body) => api(invitationsApi.acceptInvitation, { body }),
    onSaved: ({ companyId, isSignedIn }) => {
      onJoined(isSignedIn);
      if (isSignedIn) switchCompany(companyId);
    },
  });

  return (
    <Form form={form} enter="submit">
      <p className="rounded-lg bg-raised px-3 py-2 text-sm break-words text-muted">
        <span className="font-medium text-ink">{email}</span>{' '}
        {hasLogin ? 'hesabınızla katılacaksınız.' : 'adresiyle hesabınız açılacak.'}
      </p>
      {!hasLogin && <TextField name="name" label="Ad soyad" autoComplete="name" autoFocus />}
      {needsPassword && (
        <TextField
          name="password"
          label="Şifre"
          type="password"
          autoComplete={hasLogin ? 'current-password' : 'new-password'}
          hint={hasLogin ? 'Hesabınızın şu anki şifresi' : 'En az 6 karakter'}
        />
      )}
      {needsPassword && hasLogin && (
        <p className="text-table text-muted">
          Şifrenizi bilmiyorsanız{' '}
          <TextLink to="/forgot-password" className="underline">
            sıfırlayın
          </TextLink>
          , sonra davet bağlantısını yeniden açın.
        </p>
      )}
      <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
        Şirkete katıl
      </Button>
    </Form>
  );
}
