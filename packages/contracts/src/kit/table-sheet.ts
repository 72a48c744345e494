import { fitsType, isFigure, type CellType, type PrintableTable, type ReportRow } from './report-table';

interface Style {
  format?: string;
  fontWeight?: 'bold';
  fontSize?: number;
  backgroundColor?: string;
  align?: 'left' | 'right';
  indent?: number;
}

/** Its type is its value's, so text that begins with "=" is never a formula. */
type Cell = (Style & { value?: string | number | Date }) | null;

interface SheetOptions {
  sheet: string;
  stickyRowsCount: number;
  columns: { width: number }[];
}

const FORMATS = {
  money: '#,##0.00',
  number: undefined,
  percent: '0.00%',
  date: 'dd.mm.yyyy',
  moment: 'dd.mm.yyyy hh:mm',
};
const WIDTH = { figure: 17, date: 12, minText: 10, maxText: 60 };
const BAND = '#f1f4f6';

// XML cannot carry these, and a file that holds one does not open.
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

export const textCell = (value: string): { value: string; format: string } => ({
  value: value.replace(UNPRINTABLE, ''),
  format: '@',
});

function cellOf(type: CellType, value: string | null, { look }: ReportRow, indent?: number): Cell {
  const style: Style = {
    ...(look && { fontWeight: 'bold' }),
    ...(look === 'total' && { backgroundColor: BAND }),
  };
  if (!value) return look ? style : null;
  if (type === 'text' || !fitsType(type, value))
    return { ...textCell(value), ...style, ...(indent && { indent, align: 'left' }) };
  const format = FORMATS[type];
  if (type === 'date') return { value: new Date(`${value}T00:00Z`), format, ...style };
  if (type === 'moment') return { value: new Date(`${value}Z`), format, ...style };
  // A sheet holds doubles, which keep all 14 digits of our largest amount.
  return { value: Number(type === 'percent' ? `${value}e-2` : value), format, ...style };
}

function widthOf({ columns, rows }: PrintableTable, index: number): number {
  const { type = 'text', header = '' } = columns[index] ?? {};
  if (type !== 'text') return Math.max(header.length + 2, type === 'date' ? WIDTH.date : WIDTH.figure);
  const longest = rows.reduce((most, { cells }) => Math.max(most, cells[index]?.length ?? 0), header.length);
  return Math.min(WIDTH.maxText, Math.max(WIDTH.minText, longest + 4));
}

/** A table as the two arguments of `write-excel-file`, which a service and the browser each call in their own way. */
export function sheetOf(table: PrintableTable): [Cell[][], SheetOptions] {
  const { title, subtitle, companyName, stamp, columns, rows, notes = [] } = table;
  const head: Cell[][] = [
    [{ ...textCell(title), fontWeight: 'bold', fontSize: 14 }],
    [textCell([companyName, subtitle, stamp].filter(Boolean).join(' · '))],
    [],
    columns.map(({ header, type }) => ({
      ...textCell(header),
      fontWeight: 'bold',
      backgroundColor: BAND,
      align: isFigure(type) ? 'right' : 'left',
    })),
  ];
  const body = rows.map((row) =>
    columns.map(({ type }, index) => cellOf(type, row.cells[index] ?? null, row, index ? 0 : row.indent)),
  );
  const foot = notes.length > 0 ? [[], ...notes.map((note) => [textCell(note)])] : [];
  // Excel's own limits on the name of a sheet.
  const name = title.replace(/[^\p{L}\p{N}().-]+/gu, ' ').slice(0, 31);
  return [
    [...head, ...body, ...foot],
    {
      sheet: name.trim() || 'Rapor',
      stickyRowsCount: head.length,
      columns: columns.map((_, index) => ({ width: widthOf(table, index) })),
    },
  ];
}
