import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Scale } from './scale';
import { formatCount } from './series';

const LETTER_PX = 6.5;
const GAP_PX = 16;
/** A longer label is cut short rather than hiding its neighbours. */
const MAX_LETTERS = 14;

// Intl's Turkish abbreviation for a thousand is "B", which reads as "borç" here.
function formatTick(value: number): string {
  if (Math.abs(value) >= 1e6) return `${formatCount(value / 1e6)} mn`;
  return Math.abs(value) >= 1e4 ? `${formatCount(value / 1e3)} bin` : formatCount(value);
}

export function ValueAxis({ ticks }: { ticks: readonly number[] }): ReactNode {
  return (
    <div aria-hidden className="flex flex-col-reverse items-end justify-between text-faint tabular-nums">
      {ticks.map((tick) => (
        <span key={tick} className="flex h-0 items-center whitespace-nowrap">
          {formatTick(tick)}
        </span>
      ))}
    </div>
  );
}

/** As many labels as there is room for, counted back from the last. */
export function CategoryAxis({
  categories,
  scale,
}: {
  categories: readonly string[];
  scale: Scale;
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const longest = categories.reduce((most, { length }) => Math.max(most, length), 0);
  const labelPx = Math.min(longest, MAX_LETTERS) * LETTER_PX;
  const bandPx = (width * scale.band) / 100;
  // The last label is pushed inwards when it would stick out.
  const pushedPx = Math.max(labelPx / 2 - width * (1 - scale.x(categories.length - 1) / 100), 0);
  const every = Math.ceil((labelPx + pushedPx + GAP_PX) / bandPx);

  return (
    <div ref={element} aria-hidden className="relative col-start-2 mt-2 h-4 text-faint">
      {width > 0 &&
        categories.map((category, row) =>
          (categories.length - 1 - row) % every === 0 ? (
            <span
              key={row}
              className="absolute w-max -translate-x-1/2 truncate"
              style={{
                left: `clamp(${labelPx / 2}px, ${scale.x(row)}%, 100% - ${labelPx / 2}px)`,
                maxWidth: every * bandPx - pushedPx - GAP_PX / 2,
              }}
            >
              {category}
            </span>
          ) : null,
        )}
    </div>
  );
}
