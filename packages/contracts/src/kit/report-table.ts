import { formatDate, formatNumber, formatPercent, isBusinessDate } from '@ta/domain';
import * as z from 'zod';

/** As many as an import takes. A workbook is built whole in memory, so it may have fewer. */
export const MAX_TABLE_ROWS = 200_000;
export const MAX_XLSX_ROWS = 100_000;
export const MAX_PRINTED_ROWS = 10_000;

const CellType = z.enum(['text', 'money', 'number', 'percent', 'date', 'moment']);
export type CellType = z.infer<typeof CellType>;

const ReportRow = z.object({
  /** Figures as the API's decimal text, dates as `YYYY-MM-DD`, local moments as `YYYY-MM-DDTHH:mm`; null is an empty cell. */
  cells: z.array(z.string().nullable()),
  look: z.enum(['heading', 'total']).optional(),
  /** Levels by which the first cell is set in. */
  indent: z.int().optional(),
});
export type ReportRow = z.infer<typeof ReportRow>;

/** One description of a report, from which come its printout, its PDF and its spreadsheet. */
export const ReportTable = z.object({
  title: z.string(),
  /** The period or date that it covers, in words. */
  subtitle: z.string(),
  columns: z.array(z.object({ header: z.string(), type: CellType })),
  rows: z.array(ReportRow),
  notes: z.array(z.string()).optional(),
});
export type ReportTable = z.infer<typeof ReportTable>;

/** What `format=json` gives, and the browser prints. */
export const PrintableTable = ReportTable.extend({ companyName: z.string(), stamp: z.string().nullable() });
export type PrintableTable = z.infer<typeof PrintableTable>;

export const TableFormat = z.enum(
  ['pdf', 'xlsx', 'csv', 'json'],
  'Biçim pdf, xlsx, csv ya da json olmalıdır',
);
export type TableFormat = z.infer<typeof TableFormat>;
export type SheetFormat = Extract<TableFormat, 'xlsx' | 'csv'>;

const countOf = (rows: number): string => formatNumber(String(rows));

/** Why so many rows cannot be exported in a format, or null. A table is refused whole and never cut short. */
export function whyTooLong(rows: number, format: TableFormat): string | null {
  const narrow = 'Filtreyi daraltın ya da daha kısa bir dönem seçin.';
  if (format === 'pdf' || format === 'json')
    return rows > MAX_PRINTED_ROWS
      ? `Yazdırılan rapor en fazla ${countOf(MAX_PRINTED_ROWS)} satır olabilir. ${narrow}`
      : null;
  if (rows <= (format === 'csv' ? MAX_TABLE_ROWS : MAX_XLSX_ROWS)) return null;
  return `Excel dosyası en fazla ${countOf(MAX_XLSX_ROWS)}, CSV dosyası en fazla ${countOf(MAX_TABLE_ROWS)} satır olabilir. ${narrow}`;
}

/** Spread its shape into the query of a route that replies with a table's `FileBytes`. */
export const ExportQuery = z.object({ format: TableFormat.default('xlsx') });

export const isFigure = (type: CellType): boolean => ['money', 'number', 'percent'].includes(type);

/** A column of figures or dates may hold a word in place of one, which a file keeps as text. */
export function fitsType(type: CellType, value: string): boolean {
  if (isFigure(type)) return /^-?\d+(\.\d+)?$/.test(value);
  if (type === 'date') return isBusinessDate(value);
  return (
    type === 'text' ||
    (isBusinessDate(value.slice(0, 10)) && /^T([01]\d|2[0-3]):[0-5]\d$/.test(value.slice(10)))
  );
}

const CELL_FORMATS: Record<CellType, (value: string) => string> = {
  text: (value) => value,
  money: (value) => formatNumber(value, 2),
  number: (value) => formatNumber(value),
  percent: formatPercent,
  date: formatDate,
  moment: (value) => `${formatDate(value.slice(0, 10))} ${value.slice(11)}`,
};

export const formatCell = (type: CellType, value: string): string => CELL_FORMATS[type](value);

/** A row as Turkish text. */
export function formatCells({ columns }: ReportTable, { cells }: ReportRow): string[] {
  return columns.map(({ type }, index) => (cells[index] ? formatCell(type, cells[index]) : ''));
}

export function periodInWords({ from, to }: { from?: string; to?: string }): string {
  if (from && to) return `${formatDate(from)} – ${formatDate(to)}`;
  if (from) return `${formatDate(from)} ve sonrası`;
  return to ? `${formatDate(to)} itibarıyla` : 'Tüm kayıtlar';
}
