import { Card, cx, TONES } from '@ta/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

export type StepState = 'waiting' | 'done' | 'attention' | 'failed';

const LOOKS: Record<StepState, string> = {
  waiting: TONES.neutral,
  done: TONES.good,
  attention: TONES.warn,
  failed: TONES.bad,
};

interface StepProps {
  step: number;
  state: StepState;
  title: string;
  description: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** One numbered stage of a close. Its number turns into a tick once it is done. */
export function StepCard({ step, state, title, description, actions, children }: StepProps): ReactNode {
  return (
    <Card flush>
      <header className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-4 py-2.5">
        <span
          aria-hidden
          className={cx(
            'flex size-7 shrink-0 items-center justify-center rounded-full text-table font-semibold',
            LOOKS[state],
          )}
        >
          {state === 'done' ? <Check className="size-4" /> : step}
        </span>
        <div className="min-w-0 flex-1 basis-40">
          <h2 className="text-sm font-semibold">{title}</h2>
          <p className="text-xs text-muted">{description}</p>
        </div>
        {actions}
      </header>
      {children}
    </Card>
  );
}
