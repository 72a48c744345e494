import type { Route } from '@ta/contracts';
import { Button, useCan, useLinkedDialog } from '@ta/ui';
import type { ComponentProps, ReactNode } from 'react';

interface DialogButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'size' | 'icon' | 'children'
> {
  /** The button is shown to those who may call this. */
  route: Route;
  /** The name by which a link opens it; for one button on a page. */
  link?: string;
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ route, link, dialog, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useLinkedDialog(link);
  if (!useCan()(route)) return null;
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
