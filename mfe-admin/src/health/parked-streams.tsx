import { SERVICE_TITLES, systemHealthApi, type ParkedStream } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Button, Card, DataTable, formatCount, useCommand, useToast, type Column } from '@ta/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';

function Retry({ companyId, consumer, producer }: ParkedStream): ReactNode {
  const toast = useToast();
  const retry = useCommand(systemHealthApi.retryStream, ({ isParked }) => {
    if (isParked) toast('Kayıt yine işlenemedi. Nedeni sunucu günlüğünde yazıyor.', 'bad');
    else toast('Akış yeniden işliyor', 'good');
  });
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={RotateCw}
      busy={retry.isPending}
      onClick={() => retry.mutate({ body: { companyId, consumer, producer } })}
    >
      Yeniden dene
    </Button>
  );
}

const COLUMNS: Column<ParkedStream>[] = [
  { header: 'Şirket', grow: true, cell: ({ companyName }) => companyName ?? 'Sistem' },
  {
    header: 'Akış',
    from: 'sm',
    cell: ({ producer, consumer }) => `${SERVICE_TITLES[producer]} → ${SERVICE_TITLES[consumer]}`,
  },
  {
    header: 'İşlenemeyen kayıt',
    from: 'lg',
    cell: ({ seq, eventName }) => `${eventName} (${formatCount(seq)}. kayıt)`,
  },
  { header: 'Durduğu zaman', from: 'xl', numeric: true, cell: ({ at }) => formatMoment(at) },
  { header: 'İşlem', numeric: true, cell: (stream) => <Retry {...stream} /> },
];

export function ParkedStreams({ streams }: { streams: ParkedStream[] }): ReactNode {
  return (
    <Card
      flush
      title="Duran akışlar"
      description="İşlenemeyen bir kayıt yalnızca o şirketin akışını durdurur; nedeni sunucu günlüğüne yazılır"
    >
      {streams.length === 0 ? (
        <p className="p-4 text-table text-muted">Duran akış yok.</p>
      ) : (
        <DataTable
          label="Duran akışlar"
          columns={COLUMNS}
          rows={streams}
          rowKey={({ companyId, producer, consumer }) => [companyId, producer, consumer].join()}
        />
      )}
    </Card>
  );
}
