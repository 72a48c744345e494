import { clsx } from 'clsx';
import { Popover as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { usePortal } from '../data/environment';
import { FLOATING_PANEL } from './menu';

interface PopoverProps {
  trigger: ReactElement;
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A panel under its button, for content that is more than a list of commands. */
export function Popover({ trigger, label, children }: PopoverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Radix.Root open={isOpen} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={usePortal()}>
        <Radix.Content
          aria-label={label}
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className={clsx(
            FLOATING_PANEL,
            'max-h-[80dvh] w-96 max-w-[calc(100vw-1rem)] overflow-y-auto outline-none',
          )}
        >
          {children(() => setOpen(false))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
