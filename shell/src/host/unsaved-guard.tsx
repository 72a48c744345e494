import { ConfirmDialog } from '@ta/ui';
import { useEffect, type ReactNode } from 'react';
import { useBlocker, type Location } from 'react-router';
import { guards, hasUnsavedWork } from './unsaved-work';

/** Another tab of the same page also takes a form off the screen. */
const placeOf = ({ pathname, search }: Location): string =>
  `${pathname} ${new URLSearchParams(search).get('tab') ?? ''}`;

/** Asks before a page with unsaved input is left. Only the shell's router can block, so remotes register here. */
export function UnsavedGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      placeOf(currentLocation) !== placeOf(nextLocation) && hasUnsavedWork(),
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
