import { analysesApi, ANALYSIS_TYPE_NAMES, type AnalysisSummary } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, List, useMe, type Tone } from '@ta/ui';
import { History as HistoryIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const STATES: Record<AnalysisSummary['status'], [string, Tone]> = {
  running: ['Sürüyor', 'info'],
  completed: ['Tamamlandı', 'good'],
  failed: ['Başarısız', 'bad'],
};

export function History(): ReactNode {
  const { timezone } = useMe().company.settings;
  return (
    <List
      route={analysesApi.listAnalyses}
      label="Geçmiş analizler"
      title="Geçmiş analizler"
      search="Dosya adı"
      rowHref={({ id }) => `/bi/analyses/${id}`}
      columns={[
        { header: 'Kaynak', grow: true, cell: ({ title }) => title },
        { header: 'Tür', from: 'md', cell: ({ type }) => ANALYSIS_TYPE_NAMES[type] },
        {
          header: 'Tarih',
          from: 'sm',
          sort: 'date',
          cell: ({ createdAt }) => formatMoment(createdAt, timezone),
        },
        {
          header: 'Durum',
          cell: ({ status }) => <Badge tone={STATES[status][1]}>{STATES[status][0]}</Badge>,
        },
      ]}
      empty={{
        icon: HistoryIcon,
        title: 'Henüz analiz yok',
        description: 'Analizleriniz burada saklanır; onları yalnızca siz görürsünüz.',
      }}
    />
  );
}
