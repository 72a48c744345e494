import type { ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount, seriesColour, type PlotProps } from './series';

const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--faint)' } };

const TOOLTIP_PANEL = {
  background: 'var(--surface)',
  border: '1px solid var(--line-strong)',
  borderRadius: 8,
  boxShadow: 'var(--elevation-float)',
};

// Intl's Turkish abbreviation for a thousand is "B", which reads as "borç" here.
function formatTick(value: number): string {
  if (Math.abs(value) >= 1e6) return `${formatCount(value / 1e6)} mn`;
  return Math.abs(value) >= 1e4 ? `${formatCount(value / 1e3)} bin` : formatCount(value);
}

export default function Plot({
  kind,
  label,
  categories,
  series,
  formatValue = formatCount,
}: PlotProps): ReactNode {
  const rows = categories.map((category, row) => ({
    category,
    ...Object.fromEntries(series.map(({ values }, index) => [`series${index}`, values[row]])),
  }));

  function draw(name: string, index: number): ReactNode {
    const colour = seriesColour(index);
    const shared = { name, dataKey: `series${index}`, isAnimationActive: false };
    if (kind === 'bar')
      return <Bar key={name} {...shared} fill={colour} radius={[3, 3, 0, 0]} maxBarSize={32} />;
    const stroke = { stroke: colour, strokeWidth: 2, dot: false, activeDot: { stroke: 'var(--surface)' } };
    if (kind === 'line') return <Line key={name} {...shared} {...stroke} />;
    return <Area key={name} {...shared} {...stroke} fill={colour} fillOpacity={0.12} />;
  }

  return (
    <ComposedChart
      responsive
      aria-label={label}
      data={rows}
      width="100%"
      height="100%"
      barGap={1}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis {...AXIS} dataKey="category" minTickGap={24} tickMargin={6} />
      <YAxis {...AXIS} width="auto" allowDecimals={false} tickFormatter={formatTick} />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--line-strong)' }}
        contentStyle={TOOLTIP_PANEL}
        separator=": "
        formatter={(value) => formatValue(Number(value))}
      />
      {series.map(({ name }, index) => draw(name, index))}
    </ComposedChart>
  );
}
