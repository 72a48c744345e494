import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount, seriesColour } from './series';

const MAX_SLICES = 6;
/** Makes the ring 100 long, so that a slice's length is its percentage. */
const RADIUS = 50 / Math.PI;
const GAP = 0.6;

export interface Slice {
  name: string;
  value: number;
  to?: string;
}

interface DonutProps {
  label: string;
  slices: readonly Slice[];
  /** For a few slices that have an order of their own; otherwise the largest comes first. */
  keepOrder?: boolean;
  formatValue?: (value: number) => string;
  /** Said in place of the ring when no value is above zero. */
  empty: string;
}

const totalOf = (slices: readonly Slice[]): number => slices.reduce((sum, { value }) => sum + value, 0);

function largestOf(slices: readonly Slice[]): Slice[] {
  const ranked = slices.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  if (ranked.length <= MAX_SLICES) return ranked;
  return [
    ...ranked.slice(0, MAX_SLICES - 1),
    { name: 'Diğerleri', value: totalOf(ranked.slice(MAX_SLICES - 1)) },
  ];
}

/** Shares of a whole. The legend holds every figure, so nothing depends on colour. */
export function Donut({ label, slices, keepOrder, formatValue = formatCount, empty }: DonutProps): ReactNode {
  const shown = keepOrder ? slices.filter(({ value }) => value > 0) : largestOf(slices);
  const total = totalOf(shown);
  if (shown.length === 0) return <p className="py-8 text-center text-table text-muted">{empty}</p>;
  const shareOf = (value: number): number => (value / total) * 100;

  return (
    <figure aria-label={label} className="flex flex-wrap items-center justify-center gap-x-6 gap-y-4">
      <svg aria-hidden viewBox="-20 -20 40 40" className="size-36 shrink-0 -rotate-90">
        {shown.map(({ value }, index) => (
          <circle
            key={index}
            r={RADIUS}
            fill="none"
            stroke={seriesColour(index)}
            strokeWidth={6}
            strokeDasharray={`${Math.max(shareOf(value) - (shown.length > 1 ? GAP : 0), 0)} 100`}
            strokeDashoffset={-shareOf(totalOf(shown.slice(0, index)))}
          />
        ))}
      </svg>
      <ul className="flex min-w-56 flex-1 flex-col gap-2 text-table">
        {shown.map(({ name, value, to }, index) => (
          <li key={index} className="flex items-center gap-2">
            <span
              aria-hidden
              className="size-2 shrink-0 rounded-full"
              style={{ background: seriesColour(index) }}
            />
            {to ? (
              <Link to={to} className="truncate rounded-sm hover:text-accent">
                {name}
              </Link>
            ) : (
              <span className="truncate">{name}</span>
            )}
            <span className="ml-auto font-medium tabular-nums">{formatValue(value)}</span>
            <span className="w-10 shrink-0 text-right text-muted tabular-nums">
              %{Math.round(shareOf(value))}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
