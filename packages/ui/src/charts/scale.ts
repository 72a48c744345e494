const INTERVALS = 4;
const ROUND_STEPS = [1, 2, 2.5, 5, 10];

/** Whole, round values for an axis, from the lowest up. They span the values and zero. */
export function ticksFor(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = Math.max((most - least) / INTERVALS, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const steps = ROUND_STEPS.map((step) => step * magnitude);
  const step = steps.find((each) => each >= rough && Number.isInteger(each)) ?? rough;
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** Places in a plot, as percentages from its left and its top. */
export interface Scale {
  x: (category: number) => number;
  y: (value: number) => number;
  /** From one category to the next. */
  band: number;
  categoryAt: (x: number) => number;
}

/** Bars stand in the middle of their bands; a line runs from edge to edge. */
export function scaleFor(ticks: readonly number[], count: number, hasBars: boolean): Scale {
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const inset = hasBars || count < 2 ? 0.5 : 0;
  const band = 100 / Math.max(count - 1 + 2 * inset, 1);
  return {
    x: (category) => (category + inset) * band,
    y: (value) => ((top - value) / (top - bottom)) * 100,
    band,
    categoryAt: (x) => Math.max(0, Math.min(Math.round(x / band - inset), count - 1)),
  };
}
