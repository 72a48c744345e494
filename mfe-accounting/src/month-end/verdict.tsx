import { Amount, cx } from '@ta/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export type Mark = 'good' | 'warn' | 'bad' | 'unknown';

const COLOURS: Record<Mark, string> = {
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
  unknown: 'text-line-strong',
};

const WASHES: Record<Mark, string> = {
  good: 'from-good-soft',
  warn: 'from-warn-soft',
  bad: 'from-bad-soft',
  unknown: 'from-raised',
};

/** How much of its share of the ring an arc fills. */
const ARC = 0.72;

interface VerdictProps {
  tone: Mark;
  icon: LucideIcon;
  /** One arc of the ring for each. */
  marks: Mark[];
  heading: string;
  children: ReactNode;
  actions: ReactNode;
  figures: [label: string, amount: string | undefined][];
}

/** Where a period stands, in one look, with the one thing to do next. */
export function Verdict({
  tone,
  icon: Icon,
  marks,
  heading,
  children,
  actions,
  figures,
}: VerdictProps): ReactNode {
  return (
    <section aria-label="Durum" className="overflow-hidden rounded-xl border bg-surface shadow-card">
      <div
        className={cx(
          'flex flex-wrap items-center gap-x-5 gap-y-4 bg-linear-to-r to-transparent to-60% p-4 sm:p-5',
          WASHES[tone],
        )}
      >
        <div aria-hidden className="relative flex size-16 shrink-0 items-center justify-center sm:size-20">
          <svg viewBox="0 0 80 80" className="absolute inset-0 -rotate-90">
            {marks.map((mark, index) => (
              <circle
                key={index}
                cx={40}
                cy={40}
                r={36}
                fill="none"
                stroke="currentColor"
                strokeWidth={6}
                pathLength={marks.length}
                strokeDasharray={marks.length > 1 ? `${ARC} ${marks.length}` : undefined}
                strokeDashoffset={-index}
                className={cx('transition-colors duration-500', COLOURS[mark])}
              />
            ))}
          </svg>
          <Icon className={cx('size-6 sm:size-7', tone === 'unknown' ? 'text-faint' : COLOURS[tone])} />
        </div>
        <div role="status" className="min-w-0 flex-1 basis-48">
          <h2 className="text-lg font-semibold tracking-tight sm:text-2xl">{heading}</h2>
          <p className="mt-1 text-sm text-muted">{children}</p>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:grow">{actions}</div>
      </div>
      <dl className="grid divide-y border-t sm:auto-cols-fr sm:grid-flow-col sm:divide-x sm:divide-y-0">
        {figures.map(([label, amount]) => (
          <div
            key={label}
            className="flex items-baseline justify-between gap-2 px-4 py-2 sm:block sm:px-5 sm:py-3"
          >
            <dt className="text-xs font-medium text-muted">{label}</dt>
            <dd className="text-sm font-semibold sm:mt-0.5 sm:text-lg">
              {amount ? <Amount value={amount} /> : '…'}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
