import { LINK_INVALID } from '@ta/contracts';
import { asRefusal, ErrorState } from '@ta/ui';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlainPage } from '../chrome/plain-page';
import { AccountPage } from './account-page';

interface LinkFailureProps {
  query: { error: unknown; refetch: () => unknown };
  /** The way to a new link. */
  children: ReactNode;
}

/** A mailed link that did not work. A server that could not be reached is not the link's fault. */
export function LinkFailure({ query, children }: LinkFailureProps): ReactNode {
  if (asRefusal(query.error).status !== 400) {
    return (
      <PlainPage title="Sunucuya ulaşılamıyor">
        <ErrorState error={query.error} onRetry={query.refetch} />
      </PlainPage>
    );
  }
  return (
    <AccountPage
      emblem={{ icon: Unlink, tone: 'warn' }}
      title="Bağlantı geçerli değil"
      description={`${LINK_INVALID}. Birden fazla e-posta aldıysanız yalnızca sonuncusu çalışır.`}
    >
      <div className="flex flex-col gap-3">{children}</div>
    </AccountPage>
  );
}
