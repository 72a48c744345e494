import type { ChartData } from '@ta/contracts';
import { formatFigure } from '@ta/domain';
import { BarList, Card, Chart } from '@ta/ui';
import type { ReactNode } from 'react';

export function ChartCard({ chart, isWide }: { chart: ChartData; isWide: boolean }): ReactNode {
  const { title, kind, unit, labels, datasets } = chart;
  const series = datasets.map(({ label, data }) => ({ name: label, values: data.map(Number) }));
  // Only the drawing uses floats; what is written is the exact figure.
  const exact = new Map(datasets.flatMap(({ data }) => data.map((value) => [Number(value), value] as const)));
  const formatValue = (value: number): string => formatFigure(exact.get(value) ?? value.toFixed(2), unit);
  return (
    <Card title={title} className={isWide ? 'lg:col-span-2' : undefined}>
      {kind === 'ranking' ? (
        <BarList
          bars={labels.map((name, index) => ({ name, value: series[0]?.values[index] ?? 0 }))}
          formatValue={formatValue}
          empty="Sıfırdan büyük bir değer yok."
        />
      ) : (
        <Chart
          kind={kind === 'trend' && labels.length > 14 ? 'area' : 'bar'}
          className="h-72"
          label={title}
          categories={labels}
          series={series}
          formatValue={formatValue}
        />
      )}
    </Card>
  );
}
