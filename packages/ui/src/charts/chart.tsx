import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useHasPainted } from '../layout/use-has-painted';
import { Plot } from './plot';
import { colourOf, type PlotProps } from './series';
import { ValuesTable } from './values-table';

/** A bar, line or area chart in the theme's colours. Arrow keys move its tooltip. */
export function Chart({ className = 'h-60', ...plot }: PlotProps & { className?: string }): ReactNode {
  const hasPainted = useHasPainted();
  return (
    <figure aria-label={plot.label} className="relative min-w-0">
      {plot.series.length > 1 && (
        <ul className="mb-3 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
          {plot.series.map((each, index) => (
            <li key={each.name} className="flex items-center gap-1.5">
              <span
                aria-hidden
                className="size-2 rounded-full"
                style={{ background: colourOf(each, index) }}
              />
              {each.name}
            </li>
          ))}
        </ul>
      )}
      <div className={clsx('text-xs', className)}>
        <Plot {...plot} />
      </div>
      {hasPainted && <ValuesTable {...plot} />}
    </figure>
  );
}
