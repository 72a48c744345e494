import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Blank } from '../basics/figures';

interface CardProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No inner padding, for a table. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({
  title,
  description,
  actions,
  flush = false,
  className,
  children,
}: CardProps): ReactNode {
  return (
    <section
      className={clsx(
        'min-w-0 rounded-xl border bg-surface shadow-card',
        flush && 'overflow-hidden',
        className,
      )}
    >
      {title && (
        <header className="flex min-h-12 flex-wrap items-center justify-between gap-2 border-b px-4 py-2">
          <div className="min-w-0">
            <h2 className="text-sm font-semibold">{title}</h2>
            {description && <p className="text-xs text-muted">{description}</p>}
          </div>
          {actions && <div className="flex items-center gap-2 text-table">{actions}</div>}
        </header>
      )}
      {flush ? children : <div className="p-4">{children}</div>}
    </section>
  );
}

/** Labelled values, one under another. An empty one shows a dash. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-2.5 text-table">
      {facts.map(([label, value]) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="break-words whitespace-pre-line">
            {value == null || value === '' ? <Blank /> : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
