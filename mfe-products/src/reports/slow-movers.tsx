import { DEFAULT_IDLE_DAYS, stockReportsApi as api } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  acceptedBy,
  Amount,
  ExportMenu,
  formatCount,
  List,
  SelectBox,
  useUrlState,
  type ListColumn,
} from '@ta/ui';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCategoryFilter } from '../catalogue/use-categories';
import { pathOfProduct } from '../paths';
import { PRODUCT_COLUMNS } from '../stock/product-columns';
import { Quantity } from '../stock/stock-figures';

const USUAL_DAYS = [30, 60, 90, 180, 365];

const COLUMNS: ListColumn<typeof api.listSlowMovers>[] = [
  ...PRODUCT_COLUMNS,
  {
    header: 'Son çıkış',
    from: 'lg',
    cell: ({ lastUsed }) =>
      lastUsed ? formatDate(lastUsed) : <span className="text-muted">Hiç çıkmadı</span>,
  },
  {
    header: 'Bekleme',
    sort: 'idleDays',
    numeric: true,
    cell: ({ idleDays }) => `${formatCount(idleDays)} gün`,
  },
  {
    header: 'Stok',
    numeric: true,
    from: 'sm',
    cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit} />,
  },
  {
    header: 'Stok değeri',
    sort: 'value',
    numeric: true,
    cell: ({ value }) => <Amount value={value} />,
    footer: ({ totals }) => <Amount value={totals.value} />,
  },
];

export function SlowMovers(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const query = acceptedBy(api.exportSlowMovers.query, url);
  const days = Number(query.days ?? DEFAULT_IDLE_DAYS);
  return (
    <List
      route={api.listSlowMovers}
      exportable={false}
      label="Hareketsiz stoklar"
      fixed={{ query: { days } }}
      columns={COLUMNS}
      rowHref={pathOfProduct}
      search="Ad, kod, barkod"
      controls={
        <SelectBox
          dense
          aria-label="Bekleme süresi"
          choices={[...new Set([...USUAL_DAYS, days])].map((each) => ({
            value: String(each),
            label: `${each} gündür çıkmayan`,
          }))}
          value={days}
          onChange={({ target }) => updateUrl({ days: target.value })}
        />
      }
      filters={useCategoryFilter()}
      actions={
        <ExportMenu size="sm" route={api.exportSlowMovers} args={{ query }} name="Hareketsiz stoklar" />
      }
      empty={{
        icon: PackageCheck,
        title: 'Hareketsiz stok yok',
        description: `${days} gündür satılmadan ya da üretimde kullanılmadan bekleyen ürün yok.`,
      }}
    />
  );
}
