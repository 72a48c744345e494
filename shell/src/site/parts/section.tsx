import { cx } from '@ta/ui';
import type { ReactNode } from 'react';

export const COLUMN = 'mx-auto w-full max-w-6xl px-5 sm:px-8';

/** Cells parted by hairlines, like a ruled ledger. Each child paints its own background. */
export const RULED = 'grid gap-px overflow-hidden rounded-2xl border bg-line';

interface SectionProps {
  id: string;
  label: string;
  title: string;
  lead?: ReactNode;
  /** Shown beside the label. */
  mark?: ReactNode;
  /** Puts the heading beside the content rather than above it, with this under the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ id, label, title, lead, mark, aside, children }: SectionProps): ReactNode {
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="scroll-mt-14 border-t py-16 sm:py-24">
      <div
        className={cx(
          COLUMN,
          'grid grid-cols-1 gap-10',
          aside !== undefined && 'lg:grid-cols-[5fr_6fr] lg:gap-16',
        )}
      >
        <div className="max-w-2xl">
          <p className="flex items-center gap-3 text-xs font-semibold tracking-[0.14em] text-accent uppercase">
            <span aria-hidden className="w-7 border-b-[3px] border-double border-accent" />
            {label}
            <span className="tracking-normal normal-case">{mark}</span>
          </p>
          <h2
            id={`${id}-title`}
            className="mt-4 text-3xl font-semibold tracking-tight text-balance sm:text-[2.5rem]/[1.12]"
          >
            {title}
          </h2>
          {lead && <p className="mt-4 text-base/7 text-pretty text-muted">{lead}</p>}
          {aside}
        </div>
        <div className="min-w-0">{children}</div>
      </div>
    </section>
  );
}
