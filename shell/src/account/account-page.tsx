import { cx, TONES, type Tone } from '@ta/ui';
import { ChevronLeft, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PlainPage } from '../chrome/plain-page';

interface AccountPageProps {
  title: string;
  description: ReactNode;
  /** Marks a page that reports an outcome rather than asks for something. */
  emblem?: { icon: LucideIcon; tone: Tone };
  back?: { to: string; label: string };
  footer?: ReactNode;
  children: ReactNode;
}

export function AccountPage({
  title,
  description,
  emblem,
  back,
  footer,
  children,
}: AccountPageProps): ReactNode {
  return (
    <PlainPage title={title}>
      {back && (
        <Link
          to={back.to}
          className="mb-3 inline-flex items-center gap-0.5 self-start rounded-sm text-sm text-muted hover:text-ink"
        >
          <ChevronLeft aria-hidden className="size-4" />
          {back.label}
        </Link>
      )}
      <div className="rounded-2xl border bg-surface p-6 shadow-card sm:p-8">
        {emblem && (
          <span
            className={cx('mb-4 flex size-11 items-center justify-center rounded-xl', TONES[emblem.tone])}
          >
            <emblem.icon aria-hidden className="size-5" />
          </span>
        )}
        <div aria-live="polite">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-1 mb-6 text-sm break-words text-muted [&_b]:font-medium [&_b]:text-ink">
            {description}
          </p>
        </div>
        {children}
      </div>
      {footer && <div className="mt-5 text-center text-sm text-muted">{footer}</div>}
    </PlainPage>
  );
}
