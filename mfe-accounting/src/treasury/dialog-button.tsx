import type { Route } from '@ta/contracts';
import { Button, useCan } from '@ta/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface DialogButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'size' | 'icon' | 'children'
> {
  /** The button is shown to those who may call this. */
  route: Route;
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ route, dialog, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan()(route)) return null;
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
