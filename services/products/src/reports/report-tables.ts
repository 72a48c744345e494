import { periodInWords, STOCK_CLASS_ACCOUNTS, type ReportRow, type ReportTable } from '@ta/contracts';
import { UNIT_NAMES, type BusinessDate } from '@ta/domain';
import type { SlowRow } from './slow-movers';
import { presentValued, totalValueOf, type ValuedRow } from './valued-rows';

type Columns = ReportTable['columns'];
type Narrowing = Partial<Record<'q' | 'category', string>>;

/** Both reports name the product first and end with its value; `own` columns stand between. */
function tableOf<Row extends ValuedRow>(
  rows: readonly Row[],
  { q, category }: Narrowing,
  own: Columns,
  ownCells: (row: Row) => ReportRow['cells'],
): Pick<ReportTable, 'columns' | 'rows' | 'notes'> {
  const columns: Columns = [
    { header: 'Kod', type: 'text' },
    { header: 'Ürün adı', type: 'text' },
    { header: 'Kategori', type: 'text' },
    { header: 'Miktar', type: 'number' },
    { header: 'Birim', type: 'text' },
    ...own,
    { header: 'Stok değeri', type: 'money' },
  ];
  const lines = rows.map((row): ReportRow => {
    const stock = presentValued(row);
    const product = [stock.code, stock.name, stock.category, stock.quantity, UNIT_NAMES[stock.unit]];
    return { cells: [...product, ...ownCells(row), stock.value] };
  });
  const total = ['Toplam', ...columns.slice(2).map(() => null), totalValueOf(rows)];
  return {
    columns,
    rows: [...lines, { look: 'total', cells: total }],
    notes: [...(category ? [`Kategori: ${category}`] : []), ...(q ? [`Arama: ${q}`] : [])],
  };
}

export function valuationTable(
  rows: readonly ValuedRow[],
  query: Narrowing,
  date: BusinessDate,
): ReportTable {
  const own: Columns = [
    { header: 'Hesap', type: 'text' },
    { header: 'Birim maliyet', type: 'number' },
  ];
  return {
    title: 'Stok değerleme raporu',
    subtitle: periodInWords({ to: date }),
    ...tableOf(rows, query, own, (row) => [
      STOCK_CLASS_ACCOUNTS[row.item.stockClass],
      presentValued(row).unitCost,
    ]),
  };
}

export function slowMoversTable(
  rows: readonly SlowRow[],
  query: Narrowing & { days: number },
  today: BusinessDate,
): ReportTable {
  const own: Columns = [
    { header: 'Son çıkış', type: 'date' },
    { header: 'Bekleme (gün)', type: 'number' },
  ];
  return {
    title: 'Hareketsiz stoklar',
    subtitle: `${periodInWords({ to: today })} en az ${query.days} gündür bekleyenler`,
    ...tableOf(rows, query, own, ({ lastUsed, idleDays }) => [lastUsed, String(idleDays)]),
  };
}
