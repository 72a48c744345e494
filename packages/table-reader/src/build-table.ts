import { formatNumber } from '@ta/domain';
import { readDateColumn } from './columns/date-column';
import type { Draft } from './columns/draft';
import { guessKind } from './columns/kinds';
import { markOf, readNumberColumn, surveyNumbers } from './columns/number-column';
import { readTextColumn } from './columns/text-column';
import { findLayout, type Row } from './layout';
import { LIMITS, UnreadableFile, type Cell, type Column, type ColumnKind, type Table } from './table';

export interface ReadOptions {
  /** Settles a column's kind where the caller knows it, as an import does. */
  kindOf?: (header: string) => ColumnKind | undefined;
  /** For a caller that knows which columns it wants. Headers that repeat are then numbered. */
  expected?: { isHeader: (cell: string) => boolean; kindsOf: (headers: string[]) => ColumnKind[] };
  /** Rows of data in a table, where that is less than `LIMITS.rows`. */
  maxRows?: number;
}

interface GridOptions extends ReadOptions {
  name?: string | null;
  /** Of a CSV file. A row longer than its header then has a stray delimiter in it. */
  delimiter?: string;
  /** The first row is the header, and is not counted as a line. */
  isRecords?: boolean;
  /** Every cell has been through `clean`. */
  isClean?: boolean;
}

const count = (value: number): string => formatNumber(String(value));
const shorten = (cell: Cell = ''): string =>
  String(cell).length > 40 ? `${String(cell).slice(0, 40)}…` : String(cell);
const NEEDS_CLEANING = /^[='"]|[^ -~çğıöşüÇĞİÖŞÜ₺]| {2}/;

/** Drops invisible marks, odd spaces, and the `="007"` and `'007` with which people protect zeros. */
export function clean(cell: string): string {
  const text = cell.trim();
  if (!NEEDS_CLEANING.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/^="(.*)"$|^'(?=\d)/, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[^\P{Cf}\u200D]/gu, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .trim();
}

export function checkSize(rows: number, columns: number): void {
  if (columns > LIMITS.columns)
    throw new UnreadableFile(`Bir tabloda en fazla ${LIMITS.columns} sütun olabilir.`);
  if (rows > LIMITS.rows + 1 || rows * columns > LIMITS.cells) {
    const most = `${count(LIMITS.rows)} satır ve ${count(LIMITS.cells)} hücre`;
    throw new UnreadableFile(`Bir tabloda en fazla ${most} olabilir. Dosyayı bölerek yükleyin.`);
  }
}

/** Allowed for titles and totals, when rows are counted before they are understood. */
export const SPARE_ROWS = 100;

export const tooManyRows = (most: number): UnreadableFile =>
  new UnreadableFile(`Bir dosyada en fazla ${count(most)} satır olabilir. Dosyayı bölerek yükleyin.`);

function filledRows(grid: Cell[][], firstLine: number, isClean: boolean): { rows: Row[]; width: number } {
  const rows: Row[] = [];
  let width = 0;
  grid.forEach((cells, index) => {
    let filled = 0;
    // In place, since a copy of a large file costs more than all the rest of this.
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      const cleaned = isClean || typeof cell === 'number' ? cell : clean(cell ?? '');
      if (cleaned !== cell) cells[column] = cleaned ?? '';
      if (cleaned === '') continue;
      filled += 1;
      if (column >= width) width = column + 1;
    }
    if (filled > 0) rows.push({ line: firstLine + index, cells, filled });
  });
  checkSize(rows.length, width);
  return { rows, width };
}

/** Row by row, which reads memory in its order. */
function columnsOf(rows: Row[], width: number): Cell[][] {
  const columns = Array.from({ length: width }, () => new Array<Cell>(rows.length).fill(''));
  rows.forEach(({ cells }, row) => {
    for (let index = 0; index < width; index++) {
      const column = columns[index];
      if (column) column[row] = cells[index] ?? '';
    }
  });
  return columns;
}

function readColumns(drafts: Draft[], { kindOf, expected, delimiter }: GridOptions): Column[] {
  const kinds =
    expected?.kindsOf(drafts.map(({ header }) => header)) ??
    drafts.map(({ header, cells }) => kindOf?.(header) ?? guessKind(header, cells));
  const surveys = drafts.map((draft, index) => (kinds[index] === 'number' ? surveyNumbers(draft) : null));
  const marks = new Set(surveys.flatMap((survey) => markOf(survey?.lean ?? 0) ?? []));
  const [others = null] = marks.size === 1 ? marks : [];
  return drafts.map((draft, index) => {
    const survey = surveys[index];
    if (survey) return readNumberColumn(draft, survey, { others, delimiter });
    return kinds[index] === 'date' ? readDateColumn(draft) : readTextColumn(draft);
  });
}

/** Makes a typed table of rows of cells, which it tidies in place. Null when there is no row of data. */
export function buildTable(grid: Cell[][], options: GridOptions = {}): Table | null {
  const {
    name = null,
    delimiter,
    isRecords = false,
    isClean = false,
    expected,
    maxRows = Infinity,
  } = options;
  const { rows, width } = filledRows(grid, isRecords ? 0 : 1, isClean);
  const { header, body, passedOver } = findLayout(rows, isRecords, expected?.isHeader);
  if (body.length > maxRows) throw tooManyRows(maxRows);
  const table: Table = { name, lines: [], columns: [], problems: [], notes: [] };

  const room = delimiter && header ? header.cells.length : width;
  const kept = body.filter(({ line, cells }) => {
    if (cells.length <= room || cells.slice(room).every((cell) => cell === '')) return true;
    const fault = `başlıktakinden fazla hücre var; "${delimiter ?? ''}" içeren değerleri çift tırnak içine alın`;
    table.problems.push({
      line,
      header: null,
      message: `${line}. satırda ${fault}.`,
      cause: `Satırda ${fault}`,
    });
    return false;
  });
  const [overflow] = table.problems;
  if (overflow && table.problems.length >= kept.length) throw new UnreadableFile(overflow.message);
  if (kept.length === 0) return null;
  table.lines = kept.map(({ line }) => line);

  if (!header)
    table.notes.push('Başlık satırı bulunamadı. Sütunların tanınması için ilk satıra adlarını yazın.');
  if (passedOver.length > 0) {
    const lines =
      passedOver
        .slice(0, 5)
        .map(({ line }) => line)
        .join(', ') + (passedOver.length > 5 ? ', …' : '');
    table.notes.push(
      `Toplam ya da dipnot olan ${count(passedOver.length)} satır veriye katılmadı (satır ${lines}).`,
    );
  }

  const places: number[] = [];
  const titles = new Map<string, number>();
  const drafts = columnsOf(kept, Math.min(width, room)).flatMap((cells, index): Draft[] => {
    const label = String(header?.cells[index] ?? '').slice(0, 100);
    if (!label && cells.every((cell) => cell === '')) return [];
    places.push(index);
    const repeat = titles.set(label, (titles.get(label) ?? 0) + 1).get(label) ?? 1;
    const title = label ? label + (expected && repeat > 1 ? ` (${repeat})` : '') : `Sütun ${index + 1}`;
    const about = (row: number, remark: string): string =>
      `${table.lines[row] ?? 0}. satır, ${title}: "${shorten(cells[row])}" ${remark}.`;
    return [
      {
        header: title,
        cells,
        refuse: (row, reason) =>
          table.problems.push({
            line: table.lines[row] ?? 0,
            header: title,
            message: about(row, reason),
            cause: `"${shorten(cells[row])}" ${reason}`,
          }),
        note: (row, assumption) => table.notes.push(about(row, assumption)),
      },
    ];
  });
  table.columns = readColumns(drafts, options);
  table.problems.sort((a, b) => a.line - b.line);
  if (expected) {
    const faulty = new Set(table.problems.map(({ line }) => line));
    const asWritten = (cells: Cell[]): Cell[] => [
      ...places.map((at) => cells[at] ?? ''),
      ...cells.slice(room).filter(Boolean),
    ];
    table.written = new Map(
      body.filter(({ line }) => faulty.has(line)).map(({ line, cells }) => [line, asWritten(cells)]),
    );
  }
  return table;
}
