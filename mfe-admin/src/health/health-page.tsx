import { SERVICE_TITLES, systemHealthApi, type ServiceHealth } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import {
  Badge,
  Blank,
  Button,
  Card,
  DataTable,
  formatCount,
  Loaded,
  Page,
  useApiQuery,
  type Column,
} from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { POLLED } from '../attention/use-attention';
import { MailQueue } from './mail-queue';
import { ParkedStreams } from './parked-streams';

function ServiceStatus({ isUp, parkedCount }: ServiceHealth): ReactNode {
  if (!isUp) return <Badge tone="bad">Yanıt vermiyor</Badge>;
  return parkedCount > 0 ? (
    <Badge tone="warn">{parkedCount} akış durdu</Badge>
  ) : (
    <Badge tone="good">Çalışıyor</Badge>
  );
}

function Lag({ isUp, lag }: ServiceHealth): ReactNode {
  if (!isUp) return <Blank />;
  const behind = lag.filter(({ events }) => events > 0);
  if (behind.length === 0) return <span className="text-muted">Yok</span>;
  const text = behind
    .map(({ producer, events }) => `${SERVICE_TITLES[producer]}: ${formatCount(events)}`)
    .join(', ');
  return (
    <span title={text} className="text-warn">
      {text}
    </span>
  );
}

const COLUMNS: Column<ServiceHealth>[] = [
  { header: 'Servis', cell: ({ service }) => <span className="font-medium">{SERVICE_TITLES[service]}</span> },
  { header: 'Durum', cell: (health) => <ServiceStatus {...health} /> },
  { header: 'Bekleyen kayıt', grow: true, cell: (health) => <Lag {...health} /> },
  {
    header: 'Yayımladığı kayıt',
    from: 'md',
    numeric: true,
    cell: ({ announced }) => (announced === null ? <Blank /> : formatCount(announced)),
  },
  {
    header: 'Yanıt süresi',
    from: 'sm',
    numeric: true,
    cell: ({ replyMs }) => (replyMs === null ? <Blank /> : `${formatCount(replyMs)} ms`),
  },
];

export function HealthPage(): ReactNode {
  const queryClient = useQueryClient();
  const health = useApiQuery(systemHealthApi.getSystemHealth, {}, POLLED);
  return (
    <Page
      title="Sistem sağlığı"
      description={health.data && `Son kontrol: ${formatMoment(health.data.checkedAt)}`}
      actions={
        <Button icon={RotateCw} busy={health.isFetching} onClick={() => void queryClient.invalidateQueries()}>
          Yenile
        </Button>
      }
    >
      <Loaded query={health}>
        {({ services, parked }) => (
          <>
            <Card
              flush
              title="Servisler"
              description="Bekleyen kayıt, diğer servislerin yayımlayıp bu servisin henüz işlemediği kayıt sayısıdır"
            >
              <DataTable
                label="Servisler"
                columns={COLUMNS}
                rows={services}
                rowKey={({ service }) => service}
              />
            </Card>
            <ParkedStreams streams={parked} />
          </>
        )}
      </Loaded>
      <MailQueue />
    </Page>
  );
}
