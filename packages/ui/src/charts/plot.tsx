import { clsx } from 'clsx';
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { CategoryAxis, ValueAxis } from './axes';
import { Marks } from './marks';
import { scaleFor, ticksFor } from './scale';
import { colourOf, formatCount, type PlotProps } from './series';

export function Plot(props: PlotProps): ReactNode {
  const { kind, label, categories, series, onPick } = props;
  const [pointed, setPointed] = useState<number | null>(null);
  const active = pointed !== null && pointed < categories.length ? pointed : null;
  const ticks = ticksFor(series.flatMap(({ values }) => values));
  const scale = scaleFor(ticks, categories.length, kind === 'bar');

  function categoryUnder({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return scale.categoryAt(((clientX - left) / width) * 100);
  }

  function handleKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) setPointed(scale.categoryAt(scale.x((active ?? 0) + step)));
    else if (event.key === 'Enter' && active !== null) onPick?.(active);
    else return;
    event.preventDefault();
  }

  return (
    <div className="grid h-full grid-cols-[auto_minmax(0,1fr)] grid-rows-[minmax(0,1fr)_auto] gap-x-2 pt-2 pr-1">
      <ValueAxis ticks={ticks} />
      <div
        role="img"
        aria-label={label}
        tabIndex={0}
        className={clsx('relative rounded-sm', onPick && 'cursor-pointer')}
        onMouseMove={(event) => setPointed(categoryUnder(event))}
        onMouseLeave={() => setPointed(null)}
        onFocus={() => setPointed(active ?? 0)}
        onBlur={() => setPointed(null)}
        onClick={(event) => categories.length > 0 && onPick?.(categoryUnder(event))}
        onKeyDown={handleKey}
      >
        {ticks.map((tick) => (
          <div key={tick} className="absolute inset-x-0 border-t" style={{ top: `${scale.y(tick)}%` }} />
        ))}
        {active !== null && (
          <div
            className="absolute inset-y-0 border-l border-line-strong"
            style={{ left: `${scale.x(active)}%` }}
          />
        )}
        <Marks {...props} scale={scale} active={active} />
        {active !== null && <Tooltip {...props} row={active} x={scale.x(active)} />}
      </div>
      <CategoryAxis categories={categories} scale={scale} />
    </div>
  );
}

/** Beside its category, on the roomier side, and over it where the plot is too narrow for that. */
function Tooltip({
  categories,
  series,
  formatValue = formatCount,
  row,
  x,
}: PlotProps & { row: number; x: number }): ReactNode {
  return (
    <div className={clsx('pointer-events-none absolute inset-x-0 top-1 flex', x > 50 && 'flex-row-reverse')}>
      <div style={{ width: `calc(${Math.min(x, 100 - x)}% + 0.75rem)` }} />
      <div className="max-w-full shrink-0 rounded-lg border border-line-strong bg-surface px-2.5 py-2 shadow-float">
        <p className="font-medium">{categories[row]}</p>
        {series.map((each, index) => (
          <p key={each.name} className="mt-1 flex items-center gap-1.5 text-muted">
            <span className="size-2 shrink-0 rounded-full" style={{ background: colourOf(each, index) }} />
            {each.name}
            <span className="ml-auto pl-2 font-medium text-ink tabular-nums">
              {each.values[row] === undefined ? '' : formatValue(each.values[row])}
            </span>
          </p>
        ))}
      </div>
    </div>
  );
}
