import {
  GATEWAY_PATHS,
  NO_OUTAGE,
  OUTAGE_EVENT,
  signInApi,
  type LiveChange,
  type Outage,
} from '@ta/contracts';
import { concerns, useApiQuery, useMe } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { session, startSession } from '../host/session';

const REOPEN_MS = 5000;
const BROKERLESS_REFRESH_MS = 10_000;

/**
 * Refreshes whatever is on screen when its service has news, and keeps the user's own record current.
 * Returns what is down.
 */
export function useLiveUpdates(): Outage {
  const [outage, setOutage] = useState(NO_OUTAGE);
  const queryClient = useQueryClient();
  const { companyId } = useMe();

  const { data: me } = useApiQuery(signInApi.me, {});
  useEffect(() => {
    if (me && session.get().status === 'signed-in') startSession(me);
  }, [me]);

  useEffect(() => {
    let source: EventSource | undefined;
    let reopening: number | undefined;

    function close(): void {
      source?.close();
      clearTimeout(reopening);
    }

    // A browser allows one site six connections, so only the tab in view keeps one open.
    function connect(): void {
      close();
      if (document.hidden) return;
      const opened = new EventSource(`${GATEWAY_PATHS.live}?company=${encodeURIComponent(companyId)}`);
      source = opened;
      // Anything may have changed while nobody was listening.
      const refreshAll = (now: Outage): void => {
        setOutage(now);
        void queryClient.invalidateQueries();
      };
      opened.onopen = () => refreshAll(NO_OUTAGE);
      opened.addEventListener(OUTAGE_EVENT, ({ data }: MessageEvent<string>) =>
        refreshAll(JSON.parse(data) as Outage),
      );
      opened.onmessage = ({ data }: MessageEvent<string>) => {
        const { services } = JSON.parse(data) as LiveChange;
        void queryClient.invalidateQueries({
          predicate: ({ queryKey }) => services.some((service) => concerns(queryKey, service)),
        });
      };
      opened.onerror = () => {
        if (opened.readyState !== EventSource.CLOSED) return;
        // It was refused rather than cut off: see whether the sign-in still holds, then try again.
        void queryClient.invalidateQueries({ queryKey: ['identity'] });
        reopening = window.setTimeout(connect, REOPEN_MS);
      };
    }

    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      close();
      document.removeEventListener('visibilitychange', connect);
    };
  }, [companyId, queryClient]);

  useEffect(() => {
    if (!outage.isBrokerDown) return;
    const timer = setInterval(
      () => document.hidden || void queryClient.invalidateQueries(),
      BROKERLESS_REFRESH_MS,
    );
    return () => clearInterval(timer);
  }, [outage.isBrokerDown, queryClient]);
  return outage;
}
