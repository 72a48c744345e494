import { Spinner } from '@ta/ui';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, type RouteObject } from 'react-router';
import { CrashPage } from './errors/crash-page';
import { session } from './host/session';
import { useStore } from './host/store';
import { Toasts } from './host/toasts';

// Only someone signed in has work to lose, so visitors are spared the guard's dialog code.
const UnsavedGuard = lazy(async () => ({ default: (await import('./host/unsaved-guard')).UnsavedGuard }));

/** A page that is fetched when it is first opened. */
function page(load: () => Promise<ComponentType>): Pick<RouteObject, 'lazy'> {
  return { lazy: { Component: load } };
}

function Root(): ReactNode {
  const isSignedIn = useStore(session).status === 'signed-in';
  return (
    <>
      <Outlet />
      <Suspense>{isSignedIn && <UnsavedGuard />}</Suspense>
      <Toasts />
      {/* Every typed address has the key "default", and would take the last one's position over its own anchor. */}
      <ScrollRestoration getKey={({ key, pathname, hash }) => (key === 'default' ? pathname + hash : key)} />
    </>
  );
}

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: CrashPage,
    hydrateFallbackElement: <Spinner className="min-h-dvh" />,
    children: [
      { index: true, ...page(async () => (await import('./site/home/home-page')).HomePage) },
      { path: '/old-home', ...page(async () => (await import('./site/old-home/old-home-page')).OldHomePage) },
      { path: '/login', ...page(async () => (await import('./account/login-page')).LoginPage) },
      { path: '/register', ...page(async () => (await import('./account/register-page')).RegisterPage) },
      { path: '/verify', ...page(async () => (await import('./account/verify-page')).VerifyPage) },
      {
        path: '/forgot-password',
        ...page(async () => (await import('./account/forgot-password-page')).ForgotPasswordPage),
      },
      {
        path: '/reset-password',
        ...page(async () => (await import('./account/reset-password-page')).ResetPasswordPage),
      },
      {
        path: '/change-password',
        handle: { requires: 'signed-in' },
        ...page(async () => (await import('./account/change-password-page')).ChangePasswordPage),
      },
      { path: '/403', ...page(async () => (await import('./errors/forbidden-page')).ForbiddenPage) },
      {
        path: '/invitation',
        ...page(async () => (await import('./settings/people/invitation-page')).InvitationPage),
      },
      // The workspace routes the rest itself, from the modules' manifests.
      { path: '*', ...page(async () => (await import('./workspace/workspace')).Workspace) },
    ],
  },
];
