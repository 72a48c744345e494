import {
  periodInWords,
  reportsApi,
  SALES_DIMENSION_NAMES,
  SALES_REPORT_DAYS,
  SalesDimension,
  SalesFilter,
  type SalesReport,
} from '@ta/contracts';
import {
  acceptedBy,
  Button,
  choicesOf,
  ExportMenu,
  List,
  Loaded,
  Segmented,
  useApiQuery,
  useUrlState,
} from '@ta/ui';
import { ChartColumn, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { drillInto } from '../paths';
import { ReportPage } from '../report-page';
import { usePeriod } from '../use-period';
import { SalesChart } from './sales-chart';
import { salesColumns } from './sales-columns';
import { SalesFigures } from './sales-figures';

const FILTER_NAMES = { partyId: 'Müşteri', productId: 'Ürün', category: 'Kategori', sellerId: 'Satıcı' };

const AT_LOSS = {
  name: 'atLoss',
  label: 'Kârlılık',
  all: 'Tümü',
  choices: [{ value: 'true', label: 'Zararına' }],
};

function Narrowing({ filters }: { filters: SalesReport['narrowedTo'] }): ReactNode {
  const [, updateUrl] = useUrlState();
  if (filters.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {filters.map(({ filter, name }) => (
        <Button
          key={filter}
          size="sm"
          icon={X}
          className="max-w-full"
          onClick={() => updateUrl({ [filter]: '' })}
        >
          <span className="truncate">
            {FILTER_NAMES[filter]}: {name}
          </span>
          <span className="sr-only"> filtresini kaldır</span>
        </Button>
      ))}
    </div>
  );
}

export default function SalesReportPage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const [period, picker] = usePeriod(SALES_REPORT_DAYS);
  const filter = { ...acceptedBy(SalesFilter, url), ...period };
  const by = SalesDimension.safeParse(url.by).data ?? 'customer';
  const report = useApiQuery(reportsApi.getSalesReport, { query: filter }, { keepPrevious: true });
  const inTimeOrder = !url.sort && (by === 'time' || by === 'document') && { sort: '-name' as const };
  const rowsQuery = { ...acceptedBy(reportsApi.exportSalesRows.query, url), ...filter, by, ...inTimeOrder };

  return (
    <ReportPage
      title="Satış raporu"
      description={periodInWords(period)}
      actions={
        <>
          {picker}
          <ExportMenu
            size="sm"
            route={reportsApi.exportSalesRows}
            args={{ query: rowsQuery }}
            name="Satış raporu"
          />
        </>
      }
    >
      <Loaded query={report}>
        {(data) => (
          <>
            <Narrowing filters={data.narrowedTo} />
            <SalesFigures report={data} />
            <SalesChart report={data} filter={{ ...filter, by }} />
            <List
              key={by}
              route={reportsApi.listSalesRows}
              exportable={false}
              label={`${SALES_DIMENSION_NAMES[by]} bazında satışlar`}
              fixed={{ query: { ...filter, by, ...inTimeOrder } }}
              search="Ara"
              controls={
                <Segmented
                  label="Kırılım"
                  choices={choicesOf(SALES_DIMENSION_NAMES)}
                  value={by}
                  onChange={(chosen) => updateUrl({ by: chosen, sort: '' })}
                />
              }
              filters={[AT_LOSS]}
              columns={salesColumns(by)}
              rowKey={({ id, name }) => id + name}
              rowHref={(row) => drillInto(by, row, filter)}
              empty={{ icon: ChartColumn, title: 'Listelenecek satış yok' }}
            />
            <p className="text-xs text-muted">
              İade ve iptaller kendi tarihlerinde düşülür. İrsaliyeli satışın maliyeti irsaliyenin, tutarı
              faturanın tarihine yazılır. Satıcı, satışın ilk belgesini kesen kişidir.
            </p>
          </>
        )}
      </Loaded>
    </ReportPage>
  );
}
