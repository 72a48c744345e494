import { STOCK_CLASS_ACCOUNTS, STOCK_CLASS_NAMES, stockReportsApi as api } from '@ta/contracts';
import { formatDate, formatMoney, isBusinessDate } from '@ta/domain';
import {
  acceptedBy,
  Amount,
  Blank,
  Card,
  DateBox,
  Donut,
  ExportMenu,
  List,
  Loaded,
  useApiQuery,
  useToday,
  useUrlState,
  type ListColumn,
} from '@ta/ui';
import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCategoryFilter } from '../catalogue/use-categories';
import { pathOfProduct } from '../paths';
import { PRODUCT_COLUMNS } from '../stock/product-columns';
import { Quantity, UnitCost } from '../stock/stock-figures';

const COLUMNS: ListColumn<typeof api.getValuation>[] = [
  ...PRODUCT_COLUMNS,
  { header: 'Kategori', from: 'xl', cell: ({ category }) => category ?? <Blank /> },
  {
    header: 'Miktar',
    numeric: true,
    from: 'sm',
    cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit} />,
  },
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'lg',
    cell: ({ unitCost }) => <UnitCost value={unitCost} />,
  },
  {
    header: 'Stok değeri',
    sort: 'value',
    numeric: true,
    cell: ({ value }) => <Amount value={value} />,
    footer: ({ totals }) => <Amount value={totals.value} />,
  },
];

export function Valuation(): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const query = acceptedBy(api.exportValuation.query, url);
  const date = query.date ?? today;
  const whole = useApiQuery(api.getValuation, { query: { date, limit: 1 } }, { keepPrevious: true });

  return (
    <div className="flex flex-col gap-4">
      <div className="grid gap-4 lg:grid-cols-2">
        <Card
          title="Gün sonu stok değeri"
          actions={
            <DateBox
              dense
              aria-label="Değerleme tarihi"
              className="w-36"
              value={date}
              onChange={(typed) => (typed === '' || isBusinessDate(typed)) && updateUrl({ date: typed })}
            />
          }
        >
          <Loaded query={whole}>
            {({ totals }) => (
              <>
                <Amount value={totals.value} className="text-2xl font-semibold tracking-tight" />
                <p className="text-xs text-muted">
                  {formatDate(date)} itibarıyla, hareketli ortalama maliyetle
                </p>
                <dl className="mt-3 divide-y text-table">
                  {totals.byClass.map(({ stockClass, value }) => (
                    <div key={stockClass} className="flex justify-between gap-3 py-1.5">
                      <dt className="text-muted">
                        {STOCK_CLASS_ACCOUNTS[stockClass]} {STOCK_CLASS_NAMES[stockClass]}
                      </dt>
                      <dd>
                        <Amount value={value} />
                      </dd>
                    </div>
                  ))}
                </dl>
              </>
            )}
          </Loaded>
        </Card>
        <Card title="Kategorilere göre">
          <Loaded query={whole}>
            {({ totals }) => (
              <Donut
                label="Kategorilere göre stok değeri"
                slices={totals.byCategory.map(({ category, value }) => ({
                  name: category ?? 'Kategorisiz',
                  value: Number(value),
                }))}
                formatValue={(value) => formatMoney(value.toFixed(2))}
                empty="Gösterilecek stok değeri yok"
              />
            )}
          </Loaded>
        </Card>
      </div>
      <List
        route={api.getValuation}
        exportable={false}
        label="Stok değerleme"
        fixed={{ query: { date } }}
        columns={COLUMNS}
        rowHref={pathOfProduct}
        search="Ad, kod, barkod"
        filters={useCategoryFilter()}
        actions={
          <ExportMenu
            size="sm"
            route={api.exportValuation}
            args={{ query }}
            name={`Stok değerleme ${formatDate(date)}`}
          />
        }
        empty={{ icon: Boxes, title: 'Bu tarihte stok yok' }}
      />
    </div>
  );
}
