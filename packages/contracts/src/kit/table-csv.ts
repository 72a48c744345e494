import { fitsType, formatCell, type CellType, type ReportTable } from './report-table';

// A spreadsheet runs a cell that begins so. Apostrophes are matched too, so that the guard can be undone.
const FORMULA_START = /^'*[\s]*[=+\-@]|^'*[\t\r]/;

/** Undoes the apostrophe that `csvOf` puts before text that begins like a formula. */
export const unguardCsvText = (text: string): string =>
  text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;

function fieldOf(type: CellType, value: string | null | undefined): string {
  if (!value) return '';
  // Without thousands marks, which other programs would take for a decimal point.
  if (type !== 'text' && fitsType(type, value))
    return type === 'date' || type === 'moment'
      ? formatCell(type, value)
      : value.replace('.', ',') + (type === 'percent' ? '%' : '');
  const text = FORMULA_START.test(value) ? `'${value}` : value;
  return /[;,"\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A table as Turkish Excel reads it: UTF-8 with its mark, semicolons, decimal commas, and the headers first. */
export function csvOf({ columns, rows }: Pick<ReportTable, 'columns' | 'rows'>): string {
  const lines = [
    columns.map(({ header }) => fieldOf('text', header)),
    ...rows.map(({ cells }) => columns.map(({ type }, index) => fieldOf(type, cells[index]))),
  ];
  return `\uFEFF${lines.map((fields) => `${fields.join(';')}\r\n`).join('')}`;
}
