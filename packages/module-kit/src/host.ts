import type { Remote, SlotName } from '@ta/contracts';
import type { Environment } from '@ta/ui';
import type { QueryClient } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Location, Navigator } from 'react-router';

/** What each slot gives the contributions that fill it. Plain data only. */
export interface SlotProps extends Record<SlotName, object> {
  'dashboard.figure': object;
  'dashboard.lead': object;
  'dashboard.panel': object;
  'party.tab': { partyId: string };
}

/** What a remote is asked to show: the page for the current address, or one contribution to a slot. */
export type View = { kind: 'pages' } | { kind: 'contribution'; id: string; props: object };

export interface Mounted {
  /** Rejects when the remote cannot be loaded or started. */
  ready: Promise<void>;
  unmount: () => void;
}

/** All that a remote gets from the shell. It grows only by addition, or `HOST_CONTRACT` rises. */
export interface Host extends Environment {
  queryClient: QueryClient;
  /** Context does not cross React roots, so the shell's one router is shared this way. */
  router: { subscribe: (onChange: () => void) => () => void; location: () => Location; navigator: Navigator };
  theme: { subscribe: (onChange: () => void) => () => void; isDark: () => boolean; toggle: () => void };
  /** Ends the sign-in, which leads to /login. A failure is shown as a toast. */
  signOut: () => Promise<void>;
  remotes: () => readonly Remote[];
  mount: (remote: Remote, view: View, container: HTMLElement) => Mounted;
}

/** The props of a remote's single-spa parcel. */
export interface ParcelProps {
  host: Host;
  view: View;
  domElement: HTMLElement;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('This component must be rendered by the shell or by defineRemote');
  return host;
}
