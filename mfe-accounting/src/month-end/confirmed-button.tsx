import type { Args, Route } from '@ta/contracts';
import { Button, ConfirmDialog, useCan, useCommand, useToast } from '@ta/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface ConfirmedProps<R extends Route> {
  route: R;
  args: Args<R>;
  label: string;
  question: string;
  done: string;
  onDone?: () => void;
  danger?: boolean;
  look: Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'icon' | 'disabled'>;
  /** States the effect. */
  children: ReactNode;
}

/** A command that asks first. Those who may not give it do not see it. */
export function ConfirmedButton<R extends Route>(props: ConfirmedProps<R>): ReactNode {
  const { route, args, label, question, done, onDone, danger, look, children } = props;
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const command = useCommand(route, () => {
    toast(done);
    onDone?.();
  });
  if (!useCan()(route)) return null;
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger={danger}
          title={question}
          confirmLabel={label}
          busy={command.isPending}
          onConfirm={() => command.mutate(args, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
