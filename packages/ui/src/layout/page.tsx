import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export interface PageProps {
  title: ReactNode;
  /** Shown beside the title: a status, usually. */
  badge?: ReactNode;
  description?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** For forms, which read badly at full width. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  badge,
  description,
  back,
  actions,
  narrow = false,
  children,
}: PageProps): ReactNode {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-4', narrow ? 'max-w-3xl' : 'max-w-[88rem]')}>
      <header className="flex flex-wrap items-end justify-between gap-x-4 gap-y-3">
        <div className="min-w-0">
          {back && (
            <Link
              to={back.to}
              className="mb-1 -ml-1 inline-flex items-center gap-0.5 rounded-sm text-table text-muted hover:text-ink print:hidden"
            >
              <ChevronLeft aria-hidden className="size-4" />
              {back.label}
            </Link>
          )}
          <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
            <h1 className="min-w-0 text-xl font-semibold tracking-tight break-words">{title}</h1>
            {badge}
          </div>
          {description && <p className="mt-0.5 text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
