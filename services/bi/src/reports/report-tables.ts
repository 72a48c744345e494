import {
  periodInWords,
  SALES_DIMENSION_NAMES,
  STOCK_PACE_NAMES,
  type CellType,
  type InventoryRow,
  type InventoryRowsQuery,
  type ReportTable,
  type SalesReport,
  type SalesRow,
  type SalesRowsQuery,
} from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import type { InventoryRows } from './inventory-rows';
import { nameOfCategory } from './names';
import type { SalesRows } from './sales-rows';

type Column<Row> = [header: string, type: CellType, cell: (row: Row) => string | null, total?: string | null];

function gridOf<Row>(columns: Column<Row>[], rows: Row[]): Pick<ReportTable, 'columns' | 'rows'> {
  return {
    columns: columns.map(([header, type]) => ({ header, type })),
    rows: [
      ...rows.map((row) => ({ cells: columns.map(([, , cell]) => cell(row)) })),
      { cells: columns.map(([, , , total]) => total ?? null), look: 'total' },
    ],
  };
}

function filterNotes(...filters: (string | false | undefined)[]): string[] {
  const named = filters.filter(Boolean);
  return named.length > 0 ? [`Filtre: ${named.join(', ')}`] : [];
}

export function salesTable(
  { period, prior, groups, present, totals }: SalesRows,
  { by, q, atLoss }: SalesRowsQuery,
  narrowedTo: SalesReport['narrowedTo'],
): ReportTable {
  const ofProduct: Column<SalesRow>[] = [
    ['Kod', 'text', (row) => row.detail],
    ['Miktar', 'number', (row) => row.quantity],
    ['Birim', 'text', ({ unit }) => unit && UNIT_NAMES[unit]],
  ];
  const ofDocument: Column<SalesRow>[] = [['Tarih ve müşteri', 'text', (row) => row.detail]];
  const comparison: Column<SalesRow>[] = [
    ['Önceki dönem', 'money', (row) => row.priorNet],
    ['Değişim', 'percent', (row) => row.change],
  ];
  const columns: Column<SalesRow>[] = [
    [SALES_DIMENSION_NAMES[by], 'text', (row) => row.name, 'Toplam'],
    ...(by === 'product' ? ofProduct : by === 'document' ? ofDocument : []),
    ['Net satış', 'money', (row) => row.net, totals.net],
    ['İadeler', 'money', (row) => row.returned, totals.returned],
    ['Maliyet', 'money', (row) => row.cost, totals.cost],
    ['Brüt kâr', 'money', (row) => row.profit, totals.profit],
    ['Marj', 'percent', (row) => row.margin, totals.margin],
    ...(by === 'document' ? [] : comparison),
  ];
  return {
    title: `${SALES_DIMENSION_NAMES[by]} bazında satışlar`,
    subtitle: periodInWords(period),
    ...gridOf(columns, groups.map(present)),
    notes: [
      ...filterNotes(...narrowedTo.map(({ name }) => name), q, atLoss && 'zararına satılanlar'),
      `Tutarlar KDV hariç ve Türk lirasıdır; iadeler net satıştan düşülmüştür. Önceki dönem: ${periodInWords(prior)}.`,
    ],
  };
}

export function inventoryTable(
  { period, rows, totals }: InventoryRows,
  { q, category, abc, pace }: InventoryRowsQuery,
): ReportTable {
  const columns: Column<InventoryRow>[] = [
    ['Ürün', 'text', (row) => row.name, 'Toplam'],
    ['Kod', 'text', (row) => row.code],
    ['Kategori', 'text', (row) => row.category],
    ['ABC', 'text', (row) => row.abc],
    ['Stok', 'number', (row) => row.quantity],
    ['Birim', 'text', (row) => UNIT_NAMES[row.unit]],
    ['Stok değeri', 'money', (row) => row.value, totals.value],
    ['Çıkış maliyeti', 'money', (row) => row.usedValue, totals.usedValue],
    ['Devir hızı', 'number', (row) => row.turnover],
    ['Yeterlilik (gün)', 'number', (row) => row.coverDays?.toString() ?? null],
  ];
  return {
    title: 'Stok raporu',
    subtitle: periodInWords(period),
    ...gridOf(columns, rows),
    notes: [
      ...filterNotes(
        q,
        category && nameOfCategory(category),
        abc && `${abc} sınıfı`,
        pace && STOCK_PACE_NAMES[pace],
      ),
      'Stok dönem sonundaki stoktur. Çıkış, dönemde satılan ve üretimde kullanılan maldır.',
    ],
  };
}
