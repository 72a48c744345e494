import { Badge, ButtonLink, cx, ImportButton, TextLink, TONES } from '@ta/ui';
import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from './use-steps';

function StepRow({ step, isOpen }: { step: Step; isOpen: boolean }): ReactNode {
  const { title, hint, status, differs, to, spec, options } = step;
  const Icon = differs ? TriangleAlert : status && Check;
  return (
    <li aria-label={title} className="flex items-center gap-3 px-4 py-2.5">
      <span
        aria-hidden
        className={cx(
          'mx-1 flex size-5 shrink-0 items-center justify-center rounded-full',
          differs ? TONES.warn : status ? TONES.good : 'border border-dashed border-line-strong',
        )}
      >
        {Icon && <Icon className="size-3" />}
      </span>
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 text-table">
          <h3 className="text-sm font-medium">{title}</h3>
          {status && <TextLink to={to}>{status}</TextLink>}
          {differs && <Badge tone="warn">Fark var</Badge>}
        </div>
        <p className="text-xs text-muted">{hint}</p>
      </div>
      {isOpen &&
        (spec ? (
          <ImportButton spec={spec} options={options} size="sm" label="Aktar" />
        ) : (
          <ButtonLink size="sm" to={to}>
            Sayfayı aç
          </ButtonLink>
        ))}
    </li>
  );
}

/** Steps that cannot be taken now only show their state. */
export function StepList({ steps, isOpen = true }: { steps: Step[]; isOpen?: boolean }): ReactNode {
  return (
    <ol className="divide-y">
      {steps.map((step) => (
        <StepRow key={step.title} step={step} isOpen={isOpen} />
      ))}
    </ol>
  );
}
