import { meets } from '@ta/contracts';
import { RemoteView } from '@ta/module-kit';
import { ErrorState, Spinner } from '@ta/ui';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { createPath, Navigate, useLocation } from 'react-router';
import { needsNewPassword } from '../account/sign-in/after-sign-in';
import { PlainPage } from '../chrome/plain-page';
import { NotFoundPage } from '../errors/not-found-page';
import { restoreSession } from '../host/session';
import { useSite } from '../host/site';
import { useSession } from '../host/use-session';
import { destinationsOf, findDestination } from './destinations';
import { Frame } from './frame';
import { Frameless } from './frameless';

const BiGatePage = lazy(async () => ({ default: (await import('../site/bi-gate/bi-gate-page')).BiGatePage }));

/** Finds the page for the address, and lets in only a signed-in user who meets its requirement. */
export function Workspace(): ReactNode {
  const location = useLocation();
  const session = useSession();
  const site = useSite();
  const destinations = useMemo(() => destinationsOf(site.data?.remotes ?? []), [site.data]);

  if (site.isError || session.status === 'unreachable') {
    return (
      <PlainPage title="Sunucuya ulaşılamıyor">
        <ErrorState
          error={session.status === 'unreachable' ? session.error : site.error}
          onRetry={() => Promise.all([site.refetch(), restoreSession()])}
        />
      </PlainPage>
    );
  }
  if (site.isPending || session.status === 'loading') return <Spinner className="min-h-dvh" />;

  const destination = findDestination(destinations, location.pathname);
  if (!destination)
    return <NotFoundPage exists={(path) => findDestination(destinations, path) !== undefined} />;
  if (session.status === 'signed-out' && destination.path === '/bi')
    return (
      <Suspense fallback={<Spinner className="min-h-dvh" />}>
        <BiGatePage />
      </Suspense>
    );
  if (session.status === 'signed-out')
    return <Navigate to="/login" replace state={session.byChoice ? null : { from: createPath(location) }} />;
  if (needsNewPassword(session.me))
    return <Navigate to="/change-password" replace state={{ from: createPath(location) }} />;
  if (!meets(session.me, destination.requires)) return <Navigate to="/403" replace />;

  if ('remote' in destination && destination.frameless) {
    return (
      <Frameless title={destination.title}>
        <RemoteView key={destination.remote.name} remote={destination.remote} view={{ kind: 'pages' }} />
      </Frameless>
    );
  }
  return (
    <Frame
      key={session.me.companyId}
      current={destination}
      destinations={destinations.filter(({ requires }) => meets(session.me, requires))}
    >
      {'remote' in destination ? (
        <RemoteView key={destination.remote.name} remote={destination.remote} view={{ kind: 'pages' }} />
      ) : (
        <Suspense fallback={<Spinner />}>
          <destination.Page />
        </Suspense>
      )}
    </Frame>
  );
}
