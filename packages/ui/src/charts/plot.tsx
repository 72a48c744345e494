import { useId, type ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { colourOf, formatCount, type PlotProps, type Series } from './series';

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
  onPick,
}: PlotProps): ReactNode {
  const id = useId();
  const rows = categories.map((category, row) => ({
    category,
    ...Object.fromEntries(series.map(({ values }, index) => [`series${index}`, values[row]])),
  }));

  function draw(each: Series, index: number): ReactNode {
    const { name, isReference } = each;
    const colour = colourOf(each, index);
    const shared = { name, dataKey: `series${index}`, isAnimationActive: false };
    if (isReference)
      return (
        <Line
          key={name}
          {...shared}
          stroke={colour}
          strokeWidth={1.5}
          strokeDasharray="4 4"
          dot={false}
          activeDot={false}
        />
      );
    if (kind === 'bar')
      return <Bar key={name} {...shared} fill={colour} radius={[3, 3, 0, 0]} maxBarSize={32} />;
    const stroke = { stroke: colour, strokeWidth: 2, dot: false, activeDot: { stroke: 'var(--surface)' } };
    if (kind === 'line') return <Line key={name} {...shared} {...stroke} />;
    return <Area key={name} {...shared} {...stroke} fill={`url(#${id}-${index})`} fillOpacity={1} />;
  }

  return (
    <ComposedChart
      responsive
      aria-label={label}
      data={rows}
      width="100%"
      height="100%"
      barGap={1}
      style={onPick && { cursor: 'pointer' }}
      onClick={({ activeTooltipIndex: index }) => index != null && onPick?.(Number(index))}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
    >
      <defs>
        {series.map((each, index) => (
          <linearGradient key={each.name} id={`${id}-${index}`} x2="0" y2="1">
            <stop stopColor={colourOf(each, index)} stopOpacity={0.28} />
            <stop offset="1" stopColor={colourOf(each, index)} stopOpacity={0.02} />
          </linearGradient>
        ))}
      </defs>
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
      {series.map(draw)}
    </ComposedChart>
  );
}
