import { ConfirmDialog } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { guards, hasUnsavedWork } from './unsaved-work';

/** Asks before a page with unsaved input is left. Only the shell's router can block, so remotes register here. */
export function UnsavedGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasUnsavedWork(),
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (hasUnsavedWork()) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      danger
      title="Kaydedilmemiş değişiklikler var"
      confirmLabel="Kaydetmeden çık"
      cancelLabel="Sayfada kal"
      onConfirm={() => {
        for (const onDiscard of guards.values()) onDiscard?.();
        blocker.proceed();
      }}
      onClose={() => blocker.reset()}
    >
      Bu sayfadan ayrılırsanız girdiğiniz bilgiler kaybolur.
    </ConfirmDialog>
  );
}
