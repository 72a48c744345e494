import { formatMoment } from '@ta/domain';
import { cx, useMe } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function WithSide({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="flex min-w-0 flex-col gap-4">{children}</div>
      <div className="flex min-w-0 flex-col gap-4">{side}</div>
    </div>
  );
}

export function Prose({ children }: { children: string }): ReactNode {
  return <p className="text-sm break-words whitespace-pre-line">{children}</p>;
}

export function Moment({ at }: { at: string }): ReactNode {
  const { timezone } = useMe().company.settings;
  return (
    <time dateTime={at} className="whitespace-nowrap tabular-nums">
      {formatMoment(at, timezone)}
    </time>
  );
}

interface MessageProps {
  author: string;
  at: string;
  text: string;
  mark?: ReactNode;
  className?: string;
}

export function Message({ author, at, text, mark, className }: MessageProps): ReactNode {
  return (
    <li className={cx('px-4 py-3', className)}>
      <div className="mb-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        <span className="text-table font-semibold text-ink">{author}</span>
        <Moment at={at} />
        {mark}
      </div>
      <Prose>{text}</Prose>
    </li>
  );
}

/** A row of a dashboard panel. */
export function PanelRow({
  to,
  title,
  hint,
  children,
}: {
  to: string;
  title: string;
  hint: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Link
        to={to}
        className="flex items-center gap-2 px-4 py-1.5 text-table -outline-offset-2 hover:bg-hover"
      >
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{title}</span>
          <span className="block truncate text-muted">{hint}</span>
        </span>
        {children}
      </Link>
    </li>
  );
}
