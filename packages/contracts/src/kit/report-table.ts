import { formatDate, formatNumber, formatPercent } from '@ta/domain';
import * as z from 'zod';

export const MAX_TABLE_ROWS = 50_000;
export const MAX_PRINTED_ROWS = 10_000;

const CellType = z.enum(['text', 'money', 'number', 'percent', 'date']);
export type CellType = z.infer<typeof CellType>;

const ReportRow = z.object({
  /** Figures as the API's decimal text, dates as `YYYY-MM-DD`; null is an empty cell. */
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

export const TableFormat = z.enum(['pdf', 'xlsx', 'json'], 'Biçim pdf, xlsx ya da json olmalıdır');
export type TableFormat = z.infer<typeof TableFormat>;

/** Spread its shape into the query of a route that replies with a table's `FileBytes`. */
export const ExportQuery = z.object({ format: TableFormat.default('xlsx') });

export const isFigure = (type: CellType): boolean => type !== 'text' && type !== 'date';

const CELL_FORMATS: Record<CellType, (value: string) => string> = {
  text: (value) => value,
  money: (value) => formatNumber(value, 2),
  number: (value) => formatNumber(value),
  percent: formatPercent,
  date: formatDate,
};

/** A row as Turkish text. */
export function formatCells({ columns }: ReportTable, { cells }: ReportRow): string[] {
  return columns.map(({ type }, index) => (cells[index] ? CELL_FORMATS[type](cells[index]) : ''));
}

export function periodInWords({ from, to }: { from?: string; to?: string }): string {
  if (from && to) return `${formatDate(from)} – ${formatDate(to)}`;
  if (from) return `${formatDate(from)} ve sonrası`;
  return to ? `${formatDate(to)} itibarıyla` : 'Tüm kayıtlar';
}
