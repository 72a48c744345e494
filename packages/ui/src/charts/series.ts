export interface Series {
  name: string;
  /** One for each of the chart's `categories`. */
  values: readonly number[];
}

export interface PlotProps {
  kind: 'bar' | 'line' | 'area';
  /** Names the chart for screen readers. */
  label: string;
  /** The labels along the bottom. */
  categories: readonly string[];
  series: readonly Series[];
  /** Writes a value in the tooltip; a plain Turkish number unless given. */
  formatValue?: (value: number) => string;
}

const COLOURS = ['--accent', '--warn', '--info', '--bad', '--good', '--faint'];

/** A token rather than a value, so a chart follows the theme without drawing again. */
export const seriesColour = (index: number): string => `var(${COLOURS[index % COLOURS.length] ?? ''})`;

export const formatCount = (value: number): string => value.toLocaleString('tr');
