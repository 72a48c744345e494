import { allOf, periodInWords, reportsApi, SALES_REPORT_DAYS, type DateSpan } from '@ta/contracts';
import { Loaded, useApiQuery, useCan, useHasPainted } from '@ta/ui';
import type { ReactNode } from 'react';
import { StockByCategoryCard } from '../inventory/inventory-summary';
import { ReportPage } from '../report-page';
import { SalesChart } from '../sales/sales-chart';
import { SalesFigures } from '../sales/sales-figures';
import { SalesRanking } from '../sales/sales-ranking';
import { usePeriod } from '../use-period';
import { AgeingCard, PipelineCard } from './owner-cards';
import { Rebuild } from './rebuild';

function Sales({ period }: { period: DateSpan }): ReactNode {
  const report = useApiQuery(reportsApi.getSalesReport, { query: period }, { keepPrevious: true });
  return (
    <Loaded query={report}>
      {(data) => (
        <>
          <SalesFigures report={data} />
          <SalesChart report={data} />
        </>
      )}
    </Loaded>
  );
}

function Stock({ period }: { period: DateSpan }): ReactNode {
  const report = useApiQuery(reportsApi.getInventoryReport, { query: period }, { keepPrevious: true });
  return <Loaded query={report}>{(data) => <StockByCategoryCard report={data} />}</Loaded>;
}

/** Each part shows to those who may see its records. */
export default function OverviewPage(): ReactNode {
  const can = useCan();
  const [period, picker] = usePeriod(SALES_REPORT_DAYS);
  const [seesSales, seesStock] = [can(reportsApi.getSalesReport), can(reportsApi.getInventoryReport)];
  const hasPainted = useHasPainted({ skip: !seesSales });
  const isDated = seesSales || seesStock;
  return (
    <ReportPage title="Raporlar" description={isDated && periodInWords(period)} actions={isDated && picker}>
      {seesSales && <Sales period={period} />}
      <div className="grid gap-3 xl:grid-cols-2 xl:[&>section:last-child:nth-child(odd)]:col-span-2">
        {seesSales && (
          <>
            <SalesRanking title="En çok alan müşteriler" by="customer" period={period} />
            <SalesRanking title="En çok satan ürünler" by="product" period={period} />
          </>
        )}
        {hasPainted && (
          <>
            {seesSales && <SalesRanking title="Kategorilere göre satış" by="category" period={period} />}
            {seesStock && <Stock period={period} />}
            {can(allOf('accounting:view')) && <AgeingCard />}
            {can(allOf('customers:view')) && <PipelineCard />}
          </>
        )}
      </div>
      {hasPainted && <Rebuild />}
    </ReportPage>
  );
}
