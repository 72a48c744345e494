import { useId, type ReactNode } from 'react';
import type { Scale } from './scale';
import { colourOf, type PlotProps, type Series } from './series';

/** How much of its band a category's bars take together. */
const BARS_SHARE = 0.8;

type MarksProps = Pick<PlotProps, 'kind' | 'categories' | 'series'> & {
  scale: Scale;
  /** The category that is pointed at. */
  active: number | null;
};

/** The bars, lines and areas of a plot. Everything is placed in percentages, so resizing draws nothing again. */
export function Marks({ kind, categories, series, scale, active }: MarksProps): ReactNode {
  const coloured = series.map((each, index) => ({ ...each, colour: colourOf(each, index) }));
  const isBar = ({ isReference }: Series): boolean => kind === 'bar' && !isReference;
  const lines = coloured.filter((each) => !isBar(each));
  // A line of one point would not show.
  const dotted = categories.length === 1 ? 0 : active;

  return (
    <>
      {kind === 'bar' &&
        categories.map((_, row) => (
          <div
            key={row}
            className="absolute inset-y-0 flex -translate-x-1/2 justify-center gap-[min(1px,10%)]"
            style={{ left: `${scale.x(row)}%`, width: `${scale.band * BARS_SHARE}%` }}
          >
            {coloured.filter(isBar).map(({ name, values, colour }) => (
              <Bar key={name} value={values[row] ?? 0} colour={colour} scale={scale} />
            ))}
          </div>
        ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="absolute size-full overflow-visible">
        {lines.map((each) => (
          <Line key={each.name} {...each} isFilled={kind === 'area' && !each.isReference} scale={scale} />
        ))}
      </svg>
      {dotted !== null &&
        lines.map(({ name, values: { [dotted]: value }, colour }) =>
          value === undefined ? null : (
            <span
              key={name}
              className="absolute size-2 -translate-1/2 rounded-full ring-2 ring-surface"
              style={{ left: `${scale.x(dotted)}%`, top: `${scale.y(value)}%`, background: colour }}
            />
          ),
        )}
    </>
  );
}

function Bar({ value, colour, scale: { y } }: { value: number; colour: string; scale: Scale }): ReactNode {
  return (
    <div
      data-bar
      className={
        value < 0 ? 'relative max-w-8 flex-1 rounded-b-[3px]' : 'relative max-w-8 flex-1 rounded-t-[3px]'
      }
      style={{
        top: `${y(Math.max(value, 0))}%`,
        height: `${Math.abs(y(value) - y(0))}%`,
        background: colour,
        printColorAdjust: 'exact',
      }}
    />
  );
}

type LineProps = Series & { colour: string; isFilled: boolean; scale: Scale };

function Line({ values, isReference, colour, isFilled, scale: { x, y } }: LineProps): ReactNode {
  const id = useId();
  const points = values.map((value, row) => `${x(row)},${y(value)}`).join(' ');
  return (
    <>
      {isFilled && (
        <>
          <linearGradient id={id} x2="0" y2="1">
            <stop stopColor={colour} stopOpacity={0.2} />
            <stop offset="1" stopColor={colour} stopOpacity={0.02} />
          </linearGradient>
          <polygon
            points={`${x(0)},${y(0)} ${points} ${x(values.length - 1)},${y(0)}`}
            fill={`url(#${id})`}
          />
        </>
      )}
      <polyline
        points={points}
        fill="none"
        stroke={colour}
        strokeWidth={isReference ? 1.5 : 2}
        strokeDasharray={isReference ? '4 4' : undefined}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </>
  );
}
