export interface Series {
  name: string;
  /** One for each of the chart's `categories`. */
  values: readonly number[];
  /** Something to compare with, such as the prior period: a dashed grey line, whatever the chart's kind. */
  isReference?: boolean;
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
  /** Takes the position of a clicked category. Offer the same from a table too, for the keyboard. */
  onPick?: (index: number) => void;
}

const COLOURS = ['--accent', '--warn', '--info', '--bad', '--good', '--faint'];

/** A token rather than a value, so a chart follows the theme without drawing again. */
export const seriesColour = (index: number): string => `var(${COLOURS[index % COLOURS.length] ?? ''})`;

export const colourOf = ({ isReference }: Series, index: number): string =>
  isReference ? 'var(--faint)' : seriesColour(index);

export const formatCount = (value: number): string => value.toLocaleString('tr');
