import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';

export function Logo({ to }: { to: string }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  return (
    <Link
      to={to}
      className="inline-flex items-center gap-2.5 rounded-lg text-[0.9375rem] font-semibold tracking-tight whitespace-nowrap"
    >
      {hasFailed ? (
        <span
          aria-hidden
          className="flex size-7 items-center justify-center rounded-lg bg-accent text-xs font-bold text-on-accent"
        >
          TA
        </span>
      ) : (
        <img src="/favicon.svg" alt="" className="size-7" onError={() => setFailed(true)} />
      )}
      Ticari Asistan
    </Link>
  );
}
