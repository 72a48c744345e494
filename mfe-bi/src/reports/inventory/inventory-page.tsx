import { AbcClass, INVENTORY_REPORT_DAYS, periodInWords, reportsApi, STOCK_PACE_NAMES } from '@ta/contracts';
import { formatNumber, UNIT_NAMES } from '@ta/domain';
import {
  acceptedBy,
  Amount,
  Badge,
  Blank,
  choicesOf,
  ExportMenu,
  List,
  Loaded,
  useApiQuery,
  useUrlState,
  type ListColumn,
  type ListFilter,
} from '@ta/ui';
import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountOf } from '../figures';
import { ReportPage } from '../report-page';
import { usePeriod } from '../use-period';
import { AbcCard, InventoryFigures, StockValueChart } from './inventory-summary';

const CLASS_TONES = { A: 'accent', B: 'info', C: 'neutral' } as const;

const COLUMNS: ListColumn<typeof reportsApi.listInventoryRows>[] = [
  { header: 'Ürün', grow: true, sort: 'name', cell: ({ name }) => name, footer: () => 'Toplam' },
  { header: 'Sınıf', from: 'sm', cell: ({ abc }) => <Badge tone={CLASS_TONES[abc]}>{abc}</Badge> },
  {
    header: 'Stok',
    numeric: true,
    from: 'md',
    cell: ({ quantity, unit }) => `${formatNumber(quantity)} ${UNIT_NAMES[unit]}`,
  },
  {
    header: 'Değer',
    numeric: true,
    sort: 'value',
    cell: ({ value }) => <Amount value={value} />,
    footer: ({ totals }) => <Amount value={totals.value} />,
  },
  {
    header: 'Çıkış maliyeti',
    numeric: true,
    from: 'lg',
    sort: 'usedValue',
    cell: ({ usedValue }) => <Amount value={usedValue} blankIfZero />,
    footer: ({ totals }) => <Amount value={totals.usedValue} />,
  },
  {
    header: 'Devir hızı',
    numeric: true,
    from: 'lg',
    sort: 'turnover',
    cell: ({ turnover }) => (turnover ? formatNumber(turnover, 2) : <Blank />),
  },
  {
    header: 'Yeterlilik',
    numeric: true,
    sort: 'coverDays',
    cell({ coverDays, pace }) {
      if (coverDays === null) return pace ? <Badge>{STOCK_PACE_NAMES[pace]}</Badge> : <Blank />;
      const days = formatCountOf(coverDays, 'gün');
      return pace ? <Badge tone="warn">{days}</Badge> : days;
    },
  },
];

const FILTERS: ListFilter[] = [
  {
    name: 'abc',
    label: 'Sınıf',
    all: 'Tümü',
    choices: AbcClass.options.map((value) => ({ value, label: value })),
  },
  { name: 'pace', label: 'Durum', all: 'Tüm durumlar', asSelect: true, choices: choicesOf(STOCK_PACE_NAMES) },
];

export default function InventoryReportPage(): ReactNode {
  const [url] = useUrlState();
  const [period, picker] = usePeriod(INVENTORY_REPORT_DAYS);
  const report = useApiQuery(reportsApi.getInventoryReport, { query: period }, { keepPrevious: true });
  const rowsQuery = { ...acceptedBy(reportsApi.exportInventoryRows.query, url), ...period };

  return (
    <ReportPage
      title="Stok raporu"
      description={periodInWords(report.data?.period ?? period)}
      actions={
        <>
          {picker}
          <ExportMenu
            size="sm"
            route={reportsApi.exportInventoryRows}
            args={{ query: rowsQuery }}
            name="Stok raporu"
          />
        </>
      }
    >
      <Loaded query={report}>
        {(data) => (
          <>
            <InventoryFigures report={data} />
            {data.categories.length > 0 && (
              <div className="grid gap-3 xl:grid-cols-2">
                <StockValueChart report={data} />
                <AbcCard report={data} />
              </div>
            )}
            <List
              route={reportsApi.listInventoryRows}
              exportable={false}
              label="Ürün bazında stok"
              fixed={{ query: period }}
              search="Ürün adı ya da kodu"
              filters={[
                ...FILTERS,
                {
                  name: 'category',
                  label: 'Kategori',
                  all: 'Tüm kategoriler',
                  asSelect: true,
                  choices: data.categories.map(({ id, name }) => ({ value: id, label: name })),
                },
              ]}
              columns={COLUMNS}
              rowKey={({ productId }) => productId}
              rowHref={({ productId }) => `/products/${productId}`}
              empty={{
                icon: Boxes,
                title: 'Bu dönemde stok yok',
                description: 'Alış faturası ya da açılış stoğu girdiğinizde ürünler burada listelenir.',
              }}
            />
          </>
        )}
      </Loaded>
    </ReportPage>
  );
}
