import { isFigure, type CellType, type PrintableTable, type ReportRow } from '@ta/contracts';
import type { Cell } from 'write-excel-file/node';
import { COLOURS } from './pen';

const FORMATS = { money: '#,##0.00', number: undefined, percent: '0.00%', date: 'dd.mm.yyyy' };
const WIDTH = { figure: 17, date: 12, minText: 10, maxText: 60 };

// XML cannot carry these, and a file that holds one does not open.
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

/** Typed as a string, so a name that begins with "=" is never a formula. */
const textCell = (value: string): { type: StringConstructor; value: string; format: string } => ({
  type: String,
  value: value.replace(UNPRINTABLE, ''),
  format: '@',
});

function cellOf(type: CellType, value: string | null, { look }: ReportRow, indent?: number): Cell {
  const style = {
    ...(look && { fontWeight: 'bold' as const }),
    ...(look === 'total' && { backgroundColor: COLOURS.band }),
  };
  if (!value) return look ? style : null;
  if (type === 'text') return { ...textCell(value), ...style, ...(indent && { indent, align: 'left' }) };
  const format = FORMATS[type];
  if (type === 'date') return { type: Date, value: new Date(`${value}T00:00:00Z`), format, ...style };
  // A sheet holds doubles, which keep all 14 digits of our largest amount.
  return { type: Number, value: Number(type === 'percent' ? `${value}e-2` : value), format, ...style };
}

function widthOf({ columns, rows }: PrintableTable, index: number): number {
  const { type = 'text', header = '' } = columns[index] ?? {};
  if (type !== 'text') return Math.max(header.length + 2, type === 'date' ? WIDTH.date : WIDTH.figure);
  const longest = rows.reduce((most, { cells }) => Math.max(most, cells[index]?.length ?? 0), header.length);
  return Math.min(WIDTH.maxText, Math.max(WIDTH.minText, longest + 4));
}

export async function renderTableXlsx(table: PrintableTable): Promise<Buffer> {
  // Loaded on first use, since most processes never export.
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const { title, subtitle, companyName, stamp, columns, rows, notes = [] } = table;
  const head: Cell[][] = [
    [{ ...textCell(title), fontWeight: 'bold', fontSize: 14 }],
    [textCell([companyName, subtitle, stamp].filter(Boolean).join(' · '))],
    [],
    columns.map(({ header, type }) => ({
      ...textCell(header),
      fontWeight: 'bold',
      backgroundColor: COLOURS.band,
      align: isFigure(type) ? 'right' : 'left',
    })),
  ];
  const body = rows.map((row) =>
    columns.map(({ type }, index) => cellOf(type, row.cells[index] ?? null, row, index ? 0 : row.indent)),
  );
  const foot = notes.length > 0 ? [[], ...notes.map((note) => [textCell(note)])] : [];
  return writeExcelFile([...head, ...body, ...foot], {
    // Excel's own limits on the name of a sheet.
    sheet:
      title
        .replace(/[^\p{L}\p{N}().-]+/gu, ' ')
        .slice(0, 31)
        .trim() || 'Rapor',
    stickyRowsCount: head.length,
    columns: columns.map((_, index) => ({ width: widthOf(table, index) })),
  }).toBuffer();
}
