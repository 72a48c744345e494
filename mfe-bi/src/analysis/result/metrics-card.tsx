import type { Metric } from '@ta/contracts';
import { formatFigure } from '@ta/domain';
import { Badge, Blank, Card, DataTable, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

const STATES = { iyi: ['İyi', 'good'], orta: ['Orta', 'warn'], kötü: ['Kötü', 'bad'] } as const;

const TARGET_COLUMNS: Column<Metric>[] = [
  {
    header: 'Hedef',
    numeric: true,
    cell: ({ target, unit }) => (target ? formatFigure(target, unit) : <Blank />),
  },
  {
    header: 'Sapma',
    numeric: true,
    cell: ({ variance }) => (variance ? formatFigure(variance, 'percent') : <Blank />),
  },
];

export function MetricsCard({ metrics }: { metrics: Metric[] }): ReactNode {
  const columns: Column<Metric>[] = [
    {
      header: 'Gösterge ve kaynağı',
      grow: true,
      cell: ({ metric, source }) => (
        <div className="py-1.5 break-words whitespace-normal">
          <p className="font-medium">{metric}</p>
          <p className="text-xs text-muted">{source}</p>
        </div>
      ),
    },
    {
      header: 'Değer',
      numeric: true,
      cell: ({ current, unit }) =>
        current === null ? (
          <span className="text-muted">Hesaplanamadı</span>
        ) : (
          <span className="font-semibold">{formatFigure(current, unit)}</span>
        ),
    },
    ...(metrics.some(({ target }) => target) ? TARGET_COLUMNS : []),
    {
      header: 'Durum',
      cell: ({ status }) =>
        status ? <Badge tone={STATES[status][1]}>{STATES[status][0]}</Badge> : <Blank />,
    },
    { header: 'Güvenilirlik', from: 'sm', cell: ({ reliability }) => reliability ?? <Blank /> },
  ];
  return (
    <Card title="Temel göstergeler" flush>
      <DataTable
        label="Temel göstergeler"
        columns={columns}
        rows={metrics}
        rowKey={(_, index) => String(index)}
      />
    </Card>
  );
}
