import type { Args, Route } from '@ta/contracts';
import { Button, ConfirmDialog, useCan, useCommand } from '@ta/ui';
import { useState, type ReactNode } from 'react';

interface Props<R extends Route> {
  route: R;
  args: Args<R>;
  label: string;
  question: string;
  primary?: boolean;
  small?: boolean;
  onDone?: () => void;
  /** States the effect. */
  children: ReactNode;
}

/** A command that asks first, for those who may use its route. Any but a primary one is shown as a danger. */
export function ConfirmButton<R extends Route>({
  route,
  args,
  label,
  question,
  primary,
  small,
  onDone,
  children,
}: Props<R>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const command = useCommand(route, onDone);
  if (!useCan()(route)) return null;
  return (
    <>
      <Button
        variant={primary ? 'primary' : 'secondary'}
        size={small ? 'sm' : 'md'}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <ConfirmDialog
          title={question}
          confirmLabel={label}
          danger={!primary}
          busy={command.isPending}
          onConfirm={() => command.mutate(args, { onSettled: close })}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
