import { TICKET_CATEGORY_NAMES, type TicketMeasures, type TicketReport } from '@ta/contracts';
import { formatDate, formatMonth, monthOf } from '@ta/domain';
import { BarList, Card, Chart, type PlotProps } from '@ta/ui';
import type { ReactNode } from 'react';
import { TICKETS } from '../work/paths';
import { formatMinutes } from './duration';

const NO_TICKETS = 'Bu dönemde açılan talep yok';
const STEP_NAMES: Record<TicketReport['step'], string> = { day: 'güne', week: 'haftaya', month: 'aya' };

interface PeriodCardProps extends Pick<PlotProps, 'formatValue'> {
  report: TicketReport;
  title: string;
  series: Record<string, (period: TicketMeasures) => number>;
}

function PeriodCard({
  report: { step, periods, total },
  title,
  series,
  formatValue,
}: PeriodCardProps): ReactNode {
  return (
    <Card title={title} description={`Talebin açıldığı ${STEP_NAMES[step]} göre`}>
      {total.opened === 0 ? (
        <p className="py-8 text-center text-table text-muted">{NO_TICKETS}</p>
      ) : (
        <Chart
          kind="bar"
          label={title}
          formatValue={formatValue}
          categories={periods.map(({ start }) =>
            step === 'month' ? formatMonth(monthOf(start)) : formatDate(start).slice(0, 5),
          )}
          series={Object.entries(series).map(([name, valueOf]) => ({ name, values: periods.map(valueOf) }))}
        />
      )}
    </Card>
  );
}

type ReportCard = (props: { report: TicketReport }) => ReactNode;

export const VolumeCard: ReportCard = ({ report }) => (
  <PeriodCard
    report={report}
    title="Talep sayısı"
    series={{ Açılan: ({ opened }) => opened, Çözülen: ({ resolved }) => resolved }}
  />
);

export const TimesCard: ReportCard = ({ report }) => (
  <PeriodCard
    report={report}
    title="Ortalama süreler (saat)"
    formatValue={(hours) => formatMinutes(Math.round(hours * 60))}
    series={{
      'İlk yanıt': ({ responseMinutes }) => (responseMinutes ?? 0) / 60,
      Çözüm: ({ resolutionMinutes }) => (resolutionMinutes ?? 0) / 60,
    }}
  />
);

export const BreachesCard: ReportCard = ({ report }) => (
  <PeriodCard
    report={report}
    title="Aşılan hedefler"
    series={{
      'İlk yanıt': ({ responseBreaches }) => responseBreaches,
      Çözüm: ({ resolutionBreaches }) => resolutionBreaches,
    }}
  />
);

export const CategoriesCard: ReportCard = ({ report }) => (
  <Card title="Kategoriler" description={`${formatDate(report.from)} – ${formatDate(report.to)}`}>
    <BarList
      empty={NO_TICKETS}
      bars={report.categories.map(({ category, opened }) => ({
        name: TICKET_CATEGORY_NAMES[category],
        value: opened,
        to: `${TICKETS}?category=${category}`,
      }))}
    />
  </Card>
);
