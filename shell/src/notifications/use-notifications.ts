import {
  MAX_NOTIFICATIONS,
  type Notification,
  type NotificationFeed,
  type NotificationSource,
} from '@ta/contracts';
import { useHost } from '@ta/module-kit';
import { useCan, useMe } from '@ta/ui';
import { useQueries } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { fetchForCompany } from '../host/request';
import { createStore, useStore, type Store } from '../host/store';
import { isRead, parseMarks, withoutSettled, withRead, type ReadMarks } from './read-marks';

/** Time alone can make something due, and no live update announces that. */
const REFRESH_MS = 5 * 60 * 1000;

export interface Group {
  source: NotificationSource;
  items: (Notification & { isUnread: boolean })[];
  total: number;
  isPending: boolean;
  hasFailed: boolean;
  markRead: (read: readonly Notification[]) => void;
}

/** Storage may be full or switched off; the marks then last until the page is reloaded. */
function useMarks(key: string): Store<ReadMarks> {
  const store = useMemo(() => {
    try {
      return createStore(parseMarks(localStorage.getItem(key)));
    } catch {
      return createStore<ReadMarks>({});
    }
  }, [key]);

  useEffect(() => {
    function followOtherTab(event: StorageEvent): void {
      if (event.key === key) store.set(parseMarks(event.newValue));
    }
    window.addEventListener('storage', followOtherTab);
    return () => window.removeEventListener('storage', followOtherTab);
  }, [key, store]);

  function set(marks: ReadMarks): void {
    if (marks === store.get()) return;
    store.set(marks);
    try {
      localStorage.setItem(key, JSON.stringify(marks));
    } catch {
      // See above.
    }
  }
  return { ...store, set };
}

/** The feeds that the manifests name and the user may read. No remote's code is loaded for them. */
export function useNotifications(): Group[] {
  const can = useCan();
  const { id, companyId } = useMe();
  const store = useMarks(`ta.read:${id}:${companyId}`);
  const marks = useStore(store);
  const sources = useHost()
    .remotes()
    .flatMap((remote) => remote.notifications)
    .filter(({ requires }) => can(requires));

  const results = useQueries({
    queries: sources.map(({ url }) => ({
      // Beginning with the service, so that its live updates refresh the feed.
      queryKey: [url.split('/')[2], 'notifications', url, companyId],
      refetchInterval: REFRESH_MS,
      async queryFn({ signal }: { signal: AbortSignal }): Promise<NotificationFeed> {
        const feed = await fetchForCompany<NotificationFeed>(url, { signal });
        store.set(withoutSettled(store.get(), url, feed.items));
        return feed;
      },
    })),
  });

  return sources.map((source, index) => {
    const { data, isPending = true, isError = false } = results[index] ?? {};
    return {
      source,
      items: (data?.items ?? [])
        .slice(0, MAX_NOTIFICATIONS)
        .map((item) => ({ ...item, isUnread: !isRead(marks, source.url, item) })),
      total: data?.total ?? 0,
      isPending,
      hasFailed: isError,
      markRead: (read) => store.set(withRead(store.get(), source.url, read)),
    };
  });
}
