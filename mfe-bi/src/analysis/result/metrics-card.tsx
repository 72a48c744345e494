import type { Metric } from '@ta/contracts';
import { formatFigure } from '@ta/domain';
import { Badge, Blank, Card, DataTable, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

const STATES = { iyi: ['İyi', 'good'], orta: ['Orta', 'warn'], kötü: ['Kötü', 'bad'] } as const;

function Value({ current, unit, target, variance }: Metric): ReactNode {
  if (current === null) return <span className="text-muted">Hesaplanamadı</span>;
  return (
    <div className="py-1.5">
      <p className="font-semibold">{formatFigure(current, unit)}</p>
      {target && <p className="text-xs text-muted">Hedef {formatFigure(target, unit)}</p>}
      {variance && <p className="text-xs text-muted">Sapma {formatFigure(variance, 'percent')}</p>}
    </div>
  );
}

const COLUMNS: Column<Metric>[] = [
  {
    header: 'Gösterge',
    grow: true,
    cell: ({ metric, source }) => (
      <div className="py-1.5 break-words whitespace-normal">
        <p className="font-medium">{metric}</p>
        <p className="text-xs text-muted">{source}</p>
      </div>
    ),
  },
  { header: 'Değer', numeric: true, cell: (metric) => <Value {...metric} /> },
  {
    header: 'Durum',
    cell: ({ status }) => (status ? <Badge tone={STATES[status][1]}>{STATES[status][0]}</Badge> : <Blank />),
  },
  { header: 'Güvenilirlik', from: 'sm', cell: ({ reliability }) => reliability ?? <Blank /> },
];

export function MetricsCard({ metrics }: { metrics: Metric[] }): ReactNode {
  return (
    <Card title="Temel göstergeler" flush>
      <DataTable
        label="Temel göstergeler"
        columns={COLUMNS}
        rows={metrics}
        rowKey={(_, index) => String(index)}
      />
    </Card>
  );
}
