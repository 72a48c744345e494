import { reportsApi, type SalesReport } from '@ta/contracts';
import { endOfMonth, formatMoney, formatPercent, money, startOfMonth } from '@ta/domain';
import { Amount, Card, Chart, EmptyState, Figure, Loaded, Segmented, useApiQuery, useToday } from '@ta/ui';
import { ChartSpline, Coins, TrendingUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Change, formatPlotted, labelOfSpan } from '../figures';
import { salesReportPath } from '../paths';
import { useLastDays } from '../use-last-days';
import { hasSales } from './sales-chart';

const SPANS = [
  { value: '7', label: '7 gün' },
  { value: '30', label: '30 gün' },
  { value: '90', label: '90 gün' },
];

function useThisMonth(): { from: string; to: string } {
  const today = useToday();
  return { from: startOfMonth(today), to: endOfMonth(today) };
}

export function NetSalesFigure(): ReactNode {
  const month = useThisMonth();
  const { data, isError } = useApiQuery(reportsApi.getSalesReport, { query: month });
  return (
    <Figure
      label="Bu ayın satışları"
      icon={TrendingUp}
      to={salesReportPath(month)}
      failed={isError}
      value={data && <Amount value={data.totals.net} />}
      hint={data && 'KDV hariç, iadeler düşülmüş'}
    />
  );
}

export function ProfitFigure(): ReactNode {
  const month = useThisMonth();
  const { data, isError } = useApiQuery(reportsApi.getSalesReport, { query: month });
  const margin = data?.totals.margin;
  return (
    <Figure
      label="Bu ayın brüt kârı"
      icon={Coins}
      to={salesReportPath({ ...month, by: 'product', sort: '-profit' })}
      failed={isError}
      value={data && <Amount value={data.totals.profit} />}
      hint={data && (margin ? `Marj ${formatPercent(margin)}` : 'Bu ay net satış yok')}
    />
  );
}

function runningTotals(amounts: string[]): number[] {
  let total = 0n;
  return amounts.map((amount) => Number(money.format((total += money.parse(amount)))));
}

function Pace({ report }: { report: SalesReport }): ReactNode {
  const { period, totals, priorTotals, change, series, grain } = report;
  if (!hasSales(report))
    return (
      <EmptyState
        icon={ChartSpline}
        title="Bu dönemde satış yok"
        description="Fatura kestikçe gidişat burada çizilir."
      />
    );
  return (
    <>
      <div className="mb-4 flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <Link
          to={salesReportPath(period)}
          className="rounded-sm text-3xl font-semibold tracking-tight hover:text-accent"
        >
          <Amount value={totals.net} />
        </Link>
        {change.net !== null && <Change value={change.net} />}
        <span className="text-table text-muted">Önceki dönem {formatMoney(priorTotals.net)}</span>
      </div>
      <Chart
        kind="area"
        label="Birikimli net satış"
        className="h-56 xl:h-63"
        categories={series.map(({ to }) => labelOfSpan({ from: to, to }, grain))}
        series={[
          { name: 'Net satış', values: runningTotals(series.map(({ net }) => net)) },
          { name: 'Brüt kâr', values: runningTotals(series.map(({ profit }) => profit)) },
          {
            name: 'Önceki dönemin satışı',
            values: runningTotals(series.map(({ priorNet }) => priorNet)),
            isReference: true,
          },
        ]}
        formatValue={formatPlotted}
      />
    </>
  );
}

/** Running totals, since a day's sales jump about while the gap to the prior period reads at a glance. */
export function SalesPacePanel(): ReactNode {
  const [days, setDays] = useState('30');
  const report = useApiQuery(
    reportsApi.getSalesReport,
    { query: useLastDays(Number(days)) },
    { keepPrevious: true },
  );
  return (
    <Card
      title="Satışların gidişatı"
      description="Birikimli; KDV hariç, iadeler düşülmüş"
      className="h-full"
      actions={<Segmented label="Dönem" choices={SPANS} value={days} onChange={setDays} />}
    >
      <Loaded query={report}>{(data) => <Pace report={data} />}</Loaded>
    </Card>
  );
}
