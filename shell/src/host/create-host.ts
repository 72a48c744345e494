import type { Host } from '@ta/module-kit';
import { createPath, type createBrowserRouter, type NavigateOptions, type To } from 'react-router';
import { theme } from '../chrome/theme';
import { mountRemote } from './mount-remote';
import { queryClient } from './query-client';
import { request } from './request';
import { latestMe, session } from './session';
import { signOut } from './sign-out';
import { knownRemotes } from './site';
import { toast } from './toasts';
import { guardUnsaved } from './unsaved-work';
import { writeSheet } from './write-sheet';

export function createHost(router: ReturnType<typeof createBrowserRouter>): Host {
  const navigate =
    (replace: boolean) =>
    (to: To, state?: unknown, options?: NavigateOptions): void =>
      void router.navigate(to, { ...options, state, replace });

  const host: Host = {
    request,
    toast,
    guardUnsaved,
    writeSheet,
    queryClient,
    theme,
    signOut,
    session: { subscribe: session.subscribe, me: latestMe },
    router: {
      subscribe: (onChange) => router.subscribe(onChange),
      location: () => router.state.location,
      navigator: {
        push: navigate(false),
        replace: navigate(true),
        go: (delta) => void router.navigate(delta),
        createHref: (to) => (typeof to === 'string' ? to : createPath(to)),
      },
    },
    remotes: knownRemotes,
    mount: (remote, view, container) => mountRemote(host, remote, view, container),
  };
  return host;
}
