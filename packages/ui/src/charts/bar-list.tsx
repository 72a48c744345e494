import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount } from './series';

interface BarListProps {
  bars: readonly { name: string; value: number; to?: string }[];
  formatValue?: (value: number) => string;
  /** Said in place of the bars when every value is zero. */
  empty: string;
}

/** A ranking: each name with its figure over a bar. It reads better than a pie, and needs no chart library. */
export function BarList({ bars, formatValue = formatCount, empty }: BarListProps): ReactNode {
  const largest = Math.max(0, ...bars.map(({ value }) => value));
  if (largest === 0) return <p className="py-8 text-center text-table text-muted">{empty}</p>;
  return (
    <ul className="flex flex-col gap-3 text-table">
      {bars.map(({ name, value, to }) => (
        <li key={to ?? name}>
          <div className="flex justify-between gap-3">
            {to ? (
              <Link to={to} className="truncate rounded-sm hover:text-accent">
                {name}
              </Link>
            ) : (
              <span className="truncate">{name}</span>
            )}
            <span className="font-medium tabular-nums">{formatValue(value)}</span>
          </div>
          <div aria-hidden className="mt-1.5 h-1.5 rounded-full bg-hover">
            <div
              className="h-full rounded-full bg-accent"
              style={{ width: `${(Math.max(value, 0) / largest) * 100}%` }}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}
