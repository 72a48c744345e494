import { Spinner } from '@ta/ui';
import type { ComponentType, ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, type RouteObject } from 'react-router';
import { CrashPage } from './errors/crash-page';
import { Toasts } from './host/toasts';
import { UnsavedGuard } from './host/unsaved-guard';

/** A page that is fetched when it is first opened. */
function page(load: () => Promise<ComponentType>): Pick<RouteObject, 'lazy'> {
  return { lazy: { Component: load } };
}

function Root(): ReactNode {
  return (
    <>
      <Outlet />
      <UnsavedGuard />
      <Toasts />
      <ScrollRestoration />
    </>
  );
}

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: CrashPage,
    hydrateFallbackElement: <Spinner className="min-h-dvh" />,
    children: [
      { index: true, element: <Navigate to="/dashboard" replace /> },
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
        ...page(async () => (await import('./account/change-password-page')).ChangePasswordPage),
      },
      { path: '/403', ...page(async () => (await import('./errors/forbidden-page')).ForbiddenPage) },
      // The workspace routes the rest itself, from the modules' manifests.
      { path: '*', ...page(async () => (await import('./workspace/workspace')).Workspace) },
    ],
  },
];
