import { periodInWords, type SalesReport } from '@ta/contracts';
import { Card, Chart, EmptyState, isZero, type UrlValues } from '@ta/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatPlotted, GRAIN_NAMES, labelOfSpan } from '../figures';
import { salesReportPath } from '../paths';

export const hasSales = ({ series }: SalesReport): boolean =>
  series.some(({ net, cost, priorNet }) => ![net, cost, priorNet].every(isZero));

/** A click on a bar narrows the sales report to its days. */
export function SalesChart({ report, filter }: { report: SalesReport; filter?: UrlValues }): ReactNode {
  const navigate = useNavigate();
  const { series, grain, prior } = report;
  const title = `${GRAIN_NAMES[grain]} satış ve kâr`;
  return (
    <Card title={title} description={`KDV hariç · Önceki dönem: ${periodInWords(prior)}`}>
      {hasSales(report) ? (
        <Chart
          kind="bar"
          label={title}
          categories={series.map((span) => labelOfSpan(span, grain))}
          series={[
            { name: 'Net satış', values: series.map(({ net }) => Number(net)) },
            { name: 'Brüt kâr', values: series.map(({ profit }) => Number(profit)) },
            {
              name: 'Önceki dönemin satışı',
              values: series.map(({ priorNet }) => Number(priorNet)),
              isReference: true,
            },
          ]}
          formatValue={formatPlotted}
          onPick={(index) =>
            void navigate(salesReportPath({ ...filter, from: series[index]?.from, to: series[index]?.to }))
          }
        />
      ) : (
        <EmptyState
          icon={ChartColumn}
          title="Bu dönemde satış yok"
          description="Başka bir dönem seçin ya da fatura kesin; rapor kendiliğinden oluşur."
        />
      )}
    </Card>
  );
}
