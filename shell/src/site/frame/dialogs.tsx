import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { createStore, useStore } from '../../host/store';
import type { LegalKind } from '../legal/titles';

const LoginDialog = lazy(async () => ({ default: (await import('../forms/login-dialog')).LoginDialog }));
const LegalDialog = lazy(async () => ({ default: (await import('../legal/legal-dialog')).LegalDialog }));
const BiDemoDialog = lazy(async () => ({
  default: (await import('../bi-demo/bi-demo-dialog')).BiDemoDialog,
}));

const shown = createStore<'login' | 'bi-demo' | LegalKind | null>(null);

export const openDialog = shown.set;
const close = (): void => shown.set(null);

export function Dialogs(): ReactNode {
  const name = useStore(shown);
  useEffect(() => close, []);

  function dialog(): ReactNode {
    if (name === 'login') return <LoginDialog onClose={close} />;
    if (name === 'bi-demo') return <BiDemoDialog onClose={close} />;
    return name && <LegalDialog kind={name} onClose={close} />;
  }

  return <Suspense>{dialog()}</Suspense>;
}
