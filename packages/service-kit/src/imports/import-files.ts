import { csvOf, textCell, type ImportSpec, type RowRefusal } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import type { Column, Sheet } from '@ta/table-reader';
import type { Cell } from 'write-excel-file/node';
import { conflict } from '../http/refusals';
import { COLOURS } from '../paper/pen';
import { HELP_SHEET } from './read-upload';

/** So many rows of a template's text columns are formatted as text, so that Excel keeps zeros and long barcodes. */
const PREPARED_ROWS = 500;
const MAX_REFUSED_ROWS = 50_000;
const CAUSE_HEADER = 'Aktarılamama nedeni';

const wordsCell = (words: string): Cell => (words ? textCell(words) : null);

interface Page {
  sheet: string;
  headers: string[];
  rows: Cell[][];
  widths?: number[];
}

async function workbookOf(...pages: Page[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const headerCell = (header: string): Cell => ({
    ...textCell(header),
    fontWeight: 'bold',
    backgroundColor: COLOURS.band,
  });
  return writeExcelFile(
    pages.map(({ sheet, headers, rows, widths }) => ({
      sheet,
      data: [headers.map(headerCell), ...rows],
      stickyRowsCount: 1,
      columns: headers.map((header, index) => ({
        width: widths?.[index] ?? Math.max(18, header.length + 4),
      })),
    })),
  ).toBuffer();
}

export function renderTemplate({ fields }: ImportSpec, format: 'xlsx' | 'csv'): Promise<Buffer> {
  const all = Object.values(fields);
  const headers = all.map(({ label }) => label);
  if (format === 'csv')
    return Promise.resolve(
      Buffer.from(csvOf({ columns: headers.map((header) => ({ header, type: 'text' })), rows: [] })),
    );
  const blank = all.map(({ kind }) => (kind ? null : { ...textCell(''), type: String }));
  return workbookOf(
    { sheet: 'Veriler', headers, rows: Array.from({ length: PREPARED_ROWS }, () => blank) },
    {
      sheet: HELP_SHEET,
      headers: ['Sütun', 'Zorunlu mu?', 'Ne yazılır?'],
      rows: all.map(({ label, required, hint = '' }) =>
        [label, required ? 'Evet' : 'Hayır', hint].map(wordsCell),
      ),
      widths: [28, 14, 110],
    },
  );
}

/** What was read goes back as a real number or date, so that these few rows cannot be read another way. */
function cellOf({ kind }: Column, value: string | null | undefined, written: string | number = ''): Cell {
  if (value == null) return typeof written === 'number' ? written : wordsCell(written);
  if (kind === 'date') return { type: Date, value: new Date(`${value}T00:00:00Z`), format: 'dd.mm.yyyy' };
  return kind === 'number' ? Number(value) : textCell(value);
}

/** The refused rows under the file's own headers, to be mended and uploaded as they are. */
export function renderRefused(
  { lines, columns: all, written }: Sheet,
  refusals: RowRefusal[],
): Promise<Buffer> {
  const byRow = [...Map.groupBy(refusals, ({ row }) => row)].sort(([a], [b]) => a - b);
  if (byRow.length > MAX_REFUSED_ROWS) {
    const most = formatNumber(String(MAX_REFUSED_ROWS));
    throw conflict(
      'report/too-long',
      `En fazla ${most} hatalı satır indirilebilir. Önce ortak nedeni giderin.`,
    );
  }
  const indexes = new Map(lines.map((line, index) => [line, index]));
  const columns = [...all.entries()].filter(([, { header }]) => header !== CAUSE_HEADER);
  const rows = byRow.map(([row, faults]) => {
    const cells = written.get(row) ?? [];
    const causes = faults.map(({ column, message }) => (column ? `${column}: ${message}` : message));
    const rest = cells.length > all.length ? ` Fazlası: ${cells.slice(all.length).join(' | ')}` : '';
    return [
      ...columns.map(([at, column]) => cellOf(column, column.values[indexes.get(row) ?? -1], cells[at])),
      textCell(`${row}. satır. ${causes.join('; ')}${rest}`),
    ];
  });
  const headers = columns.map(([, { header }]) => header);
  return workbookOf({
    sheet: 'Hatalı satırlar',
    headers: [...headers, CAUSE_HEADER],
    rows,
    widths: [...headers.map(() => 18), 100],
  });
}
