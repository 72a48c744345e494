import { accountApi } from '@ta/contracts';
import { Loaded, Notice, Page, TextLink, useApiQuery, useMe } from '@ta/ui';
import type { ReactNode } from 'react';
import { ResendButton } from '../resend-button';
import { DetailsCard } from './details-card';
import { SecurityCard } from './security-card';
import { SignInsCard } from './sign-ins-card';

export function ProfilePage(): ReactNode {
  const { roleName, company, emailVerified } = useMe();
  const security = useApiQuery(accountApi.getSecurity, {});
  return (
    <Page narrow title="Profilim" description={`${company.name} · ${roleName}`}>
      <Loaded query={security}>
        {({ isShared, totp, signIns }) => (
          <>
            {isShared && (
              <Notice tone="info">
                Örnek hesabı herkes ortak kullandığı için bilgileri ve şifresi değiştirilemez. Kendi hesabınız
                için{' '}
                <TextLink to="/register" className="underline">
                  şirketinizi kaydedin
                </TextLink>
                .
              </Notice>
            )}
            {!isShared && !emailVerified && (
              <Notice
                tone="warn"
                className="flex-wrap sm:items-center [&>div]:basis-48"
                action={<ResendButton size="sm" />}
              >
                E-posta adresiniz henüz doğrulanmadı.
              </Notice>
            )}
            <fieldset disabled={isShared} className="flex min-w-0 flex-col gap-4">
              <DetailsCard />
              <SecurityCard totp={totp} />
            </fieldset>
            <SignInsCard signIns={signIns} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
