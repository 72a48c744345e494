import type { ModuleRoute, Remote } from '@ta/contracts';
import { lazy, type ComponentType } from 'react';
import { matchRoutes } from 'react-router';

/** A page of the workspace: a remote's, or one of the shell's own. */
export type Destination = ModuleRoute & ({ remote: Remote } | { Page: ComponentType });

const OWN_PAGES: Destination[] = [
  {
    path: '/settings',
    title: 'Şirket ayarları',
    requires: { all: ['company:manage'] },
    icon: 'Settings',
    menu: { section: 'company', order: 10 },
    palette: 'page',
    keywords: 'vergi adres logo banka iban kdv',
    Page: lazy(async () => ({ default: (await import('../settings/settings-page')).SettingsPage })),
  },
  {
    path: '/settings/roles',
    title: 'Kullanıcılar ve roller',
    requires: { all: ['personnel:edit'] },
    icon: 'ShieldCheck',
    menu: { section: 'company', order: 20 },
    palette: 'page',
    keywords: 'yetki davet ekip',
    Page: lazy(async () => ({ default: (await import('../settings/people/people-page')).PeoplePage })),
  },
  {
    path: '/dashboard',
    title: 'Panel',
    requires: 'signed-in',
    icon: 'LayoutDashboard',
    menu: { section: 'home', order: 0 },
    palette: 'page',
    keywords: 'ana sayfa özet',
    Page: lazy(async () => ({ default: (await import('../dashboard/dashboard-page')).DashboardPage })),
  },
  {
    path: '/profile',
    title: 'Profilim',
    requires: 'signed-in',
    icon: 'UserRound',
    palette: 'page',
    keywords: 'hesabım şifre fotoğraf oturum güvenlik iki adımlı doğrulama',
    Page: lazy(async () => ({ default: (await import('../account/profile/profile-page')).ProfilePage })),
  },
];

/** The one list from which the router, the guard, the menu and the palette all work. */
export function destinationsOf(remotes: readonly Remote[]): Destination[] {
  return [...OWN_PAGES, ...remotes.flatMap((remote) => remote.routes.map((route) => ({ ...route, remote })))];
}

export function findDestination(
  destinations: readonly Destination[],
  pathname: string,
): Destination | undefined {
  const [match] =
    matchRoutes(
      destinations.map(({ path }) => ({ path })),
      pathname,
    ) ?? [];
  return destinations.find(({ path }) => path === match?.route.path);
}
