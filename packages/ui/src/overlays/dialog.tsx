import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../basics/button';
import { usePortal } from '../data/environment';

const PLACES = {
  centre: 'top-[8dvh] left-1/2 max-h-[84dvh] w-[calc(100%-1.5rem)] -translate-x-1/2 rounded-xl border',
  left: 'inset-y-0 left-0 w-72 border-r',
};

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-3xl' };

interface OverlayProps {
  /** Read out by screen readers. */
  title: string;
  onClose: () => void;
  place?: keyof typeof PLACES;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

/** A modal surface with no chrome. It is open for as long as it is rendered. */
export function Overlay({
  title,
  onClose,
  place = 'centre',
  width = 'md',
  children,
}: OverlayProps): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);

  function returnFocus(event: Event): void {
    event.preventDefault();
    if (document.activeElement === document.body) opener?.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal container={usePortal()}>
        <Radix.Overlay className="fixed inset-0 z-40 animate-appear bg-black/55" />
        <Radix.Content
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
          className={clsx(
            'fixed z-40 flex animate-appear flex-col overflow-hidden bg-surface shadow-float outline-none',
            PLACES[place],
            WIDTHS[width],
          )}
        >
          <Radix.Title className="sr-only">{title}</Radix.Title>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function Dialog({
  children,
  closeLabel = 'Kapat',
  ...overlay
}: Omit<OverlayProps, 'place'> & { closeLabel?: string }): ReactNode {
  return (
    <Overlay {...overlay}>
      <div aria-hidden className="border-b py-3.5 pr-12 pl-5 text-base font-semibold">
        {overlay.title}
      </div>
      <div className="scroll-pb-16 overflow-y-auto p-5">{children}</div>
      <IconButton
        icon={X}
        label={closeLabel}
        onClick={overlay.onClose}
        className="absolute top-2.5 right-2.5"
      />
    </Overlay>
  );
}

interface ConfirmProps {
  title: string;
  /** States the effect. */
  children: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
  disabled?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({
  title,
  children,
  confirmLabel,
  cancelLabel = 'Vazgeç',
  danger = false,
  busy,
  disabled,
  onConfirm,
  onClose,
}: ConfirmProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose} width="sm">
      <div className="text-sm text-muted">{children}</div>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>{cancelLabel}</Button>
        <Button
          variant={danger ? 'danger' : 'primary'}
          busy={busy}
          disabled={disabled}
          onClick={onConfirm}
          autoFocus={!danger}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
