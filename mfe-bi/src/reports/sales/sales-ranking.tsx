import { reportsApi, SALES_REPORT_DAYS, type DateSpan, type SalesDimension } from '@ta/contracts';
import { BarList, Card, Donut, Loaded, TextLink, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { formatPlotted } from '../figures';
import { drillInto, salesReportPath } from '../paths';
import { useLastDays } from '../use-last-days';

const RANKED = 6;
const EVERY_SLICE = 200;
const EMPTY = 'Bu dönemde satış yok.';

interface SalesRankingProps {
  title: string;
  by: SalesDimension;
  period: DateSpan;
}

export function SalesRanking({ title, by, period }: SalesRankingProps): ReactNode {
  const asShares = by === 'category';
  const rows = useApiQuery(
    reportsApi.listSalesRows,
    { query: { ...period, by, limit: asShares ? EVERY_SLICE : RANKED } },
    { keepPrevious: true },
  );
  return (
    <Card
      title={title}
      className="h-full"
      actions={<TextLink to={salesReportPath({ ...period, by })}>Rapor</TextLink>}
    >
      <Loaded query={rows}>
        {({ items }) => {
          const parts = items
            .map((row) => ({ name: row.name, value: Number(row.net), to: drillInto(by, row, period) }))
            .filter(({ value }) => value > 0);
          return asShares ? (
            <Donut label={title} slices={parts} formatValue={formatPlotted} empty={EMPTY} />
          ) : (
            <BarList bars={parts} formatValue={formatPlotted} empty={EMPTY} />
          );
        }}
      </Loaded>
    </Card>
  );
}

export function TopCustomersPanel(): ReactNode {
  return (
    <SalesRanking
      title={`Son ${SALES_REPORT_DAYS} günde en çok alanlar`}
      by="customer"
      period={useLastDays(SALES_REPORT_DAYS)}
    />
  );
}
