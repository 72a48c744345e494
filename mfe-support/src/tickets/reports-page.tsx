import { PRIORITY_NAMES, ticketReportsApi, type TicketMeasures, type TicketReport } from '@ta/contracts';
import {
  acceptedBy,
  Card,
  ExportableTable,
  DateRangeFilter,
  Figure,
  FigureRow,
  formatCount,
  Loaded,
  Page,
  useApiQuery,
  useUrlState,
  type Column,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { SUPPORT } from '../work/paths';
import { BreachesCard, CategoriesCard, TimesCard, VolumeCard } from './charts';
import { formatAverage } from './duration';

type Row = TicketMeasures & { id: string; name: string };

const MEASURES: Column<Row>[] = [
  { header: 'Açılan', numeric: true, cell: ({ opened }) => formatCount(opened) },
  { header: 'Çözülen', numeric: true, cell: ({ resolved }) => formatCount(resolved) },
  {
    header: 'Ort. ilk yanıt',
    numeric: true,
    from: 'sm',
    cell: ({ responseMinutes }) => formatAverage(responseMinutes),
  },
  {
    header: 'Ort. çözüm',
    numeric: true,
    from: 'sm',
    cell: ({ resolutionMinutes }) => formatAverage(resolutionMinutes),
  },
  {
    header: 'Geç yanıt',
    numeric: true,
    from: 'md',
    cell: ({ responseBreaches }) => formatCount(responseBreaches),
  },
  {
    header: 'Geç çözüm',
    numeric: true,
    from: 'md',
    cell: ({ resolutionBreaches }) => formatCount(resolutionBreaches),
  },
];

export default function ReportsPage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const query = acceptedBy(ticketReportsApi.getTicketReport.query, url);
  const report = useApiQuery(ticketReportsApi.getTicketReport, { query }, { keepPrevious: true });
  const range = { from: query.from ?? report.data?.from, to: query.to ?? report.data?.to };
  return (
    <Page
      title="Destek raporları"
      description="Seçilen dönemde açılan talepler"
      back={{ to: SUPPORT, label: 'Destek' }}
    >
      <div className="flex flex-wrap gap-2">
        <DateRangeFilter bounded range={range} onChange={updateUrl} />
      </div>
      <Loaded query={report}>{(loaded) => <Report report={loaded} />}</Loaded>
    </Page>
  );
}

function Report({ report }: { report: TicketReport }): ReactNode {
  const { opened, resolved, responseMinutes, resolutionMinutes, responseBreaches, resolutionBreaches } =
    report.total;
  return (
    <>
      <FigureRow>
        <Figure
          label="Açılan talep"
          value={formatCount(opened)}
          hint={`${formatCount(resolved)} tanesi çözüldü`}
        />
        <Figure label="Ortalama ilk yanıt" value={formatAverage(responseMinutes)} />
        <Figure
          label="Ortalama çözüm"
          value={formatAverage(resolutionMinutes)}
          hint="Müşterinin beklendiği süre hariç"
        />
        <Figure
          label="Aşılan hedef"
          value={formatCount(responseBreaches + resolutionBreaches)}
          hint={`${formatCount(responseBreaches)} ilk yanıt, ${formatCount(resolutionBreaches)} çözüm`}
        />
      </FigureRow>
      <div className="grid gap-4 lg:grid-cols-2">
        <VolumeCard report={report} />
        <TimesCard report={report} />
        <BreachesCard report={report} />
        <CategoriesCard report={report} />
      </div>
      <Breakdown
        title="Sorumluya göre"
        header="Sorumlu"
        rows={report.assignees.map(({ assignee, ...row }) => ({
          ...row,
          ...(assignee ?? { id: 'none', name: 'Atanmadı' }),
        }))}
      />
      <Breakdown
        title="Önceliğe göre"
        header="Öncelik"
        rows={report.priorities.map(({ priority, ...row }) => ({
          ...row,
          id: priority,
          name: PRIORITY_NAMES[priority],
        }))}
      />
    </>
  );
}

function Breakdown({ title, header, rows }: { title: string; header: string; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Card flush title={title}>
      <ExportableTable
        label={title}
        rows={rows}
        columns={[{ header, grow: true, cell: ({ name }) => name }, ...MEASURES]}
      />
    </Card>
  );
}
