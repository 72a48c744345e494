import {
  MAX_TABLE_ROWS,
  periodInWords,
  type AgeingFigures,
  type AgeingSide,
  type ReportTable,
} from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { readAgeing } from './ageing';
import { column, unlessZero } from './table-parts';

const HEADERS: [keyof AgeingFigures, string][] = [
  ['notDue', 'Vadesi gelmemiş'],
  ['days1To30', '1–30 gün'],
  ['days31To60', '31–60 gün'],
  ['days61To90', '61–90 gün'],
  ['over90Days', '90+ gün'],
  ['total', 'Bakiye'],
];

export async function ageingTable(ctx: Context, side: AgeingSide, date?: BusinessDate): Promise<ReportTable> {
  // With its total, a list cut at this length is too long to export, so it is refused and never sent short.
  const ageing = await readAgeing(ctx, { side, date, limit: MAX_TABLE_ROWS });
  const figures = (row: AgeingFigures): string[] => HEADERS.map(([name]) => row[name]);
  return {
    title: side === 'receivable' ? 'Alacak yaşlandırması' : 'Borç yaşlandırması',
    subtitle: periodInWords({ to: ageing.date }),
    columns: [column('Cari', 'text'), ...HEADERS.map(([, header]) => column(header))],
    rows: [
      ...ageing.rows.map((row) => ({ cells: [row.partyName, ...figures(row).map(unlessZero)] })),
      { look: 'total', cells: ['Toplam', ...figures(ageing)] },
    ],
    notes: ['Avanslar, vadesi gelmemiş tutardan düşülmüştür.'],
  };
}
