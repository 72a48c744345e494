import { buildTable, checkSize, type ReadOptions } from '../build-table';
import { LIMITS, UnreadableFile, type Cell, type Table } from '../table';

type Json = Record<string, unknown>;

const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value))) return value;
  return typeof value === 'boolean' ? (value ? 'Evet' : 'Hayır') : '';
}

function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.jsonDepth)
    throw new UnreadableFile(`JSON en fazla ${LIMITS.jsonDepth} düzey iç içe olabilir.`);
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      // One record on each line.
      return text
        .trim()
        .split(/\n+/)
        .map((line): unknown => JSON.parse(line));
    } catch {
      const line = /line (\d+)/.exec((error as Error).message)?.[1];
      throw new UnreadableFile(
        `Dosya geçerli bir JSON değil${line ? ` (${line}. satır)` : ''}. Fazla virgül, yorum satırı ya da eksik parantez olabilir.`,
      );
    }
  }
}

/** A nested record's fields become columns such as `müşteri.ad`. */
function gridOf(records: Json[]): Cell[][] {
  const columns = new Map<string, number>();
  function fill(row: Cell[], record: Json, prefix: string): Cell[] {
    for (const [key, value] of Object.entries(record)) {
      if (isRecord(value)) fill(row, value, `${prefix}${key}.`);
      else if (!Array.isArray(value)) {
        const index = columns.get(prefix + key) ?? columns.size;
        if (index === columns.size) checkSize(records.length, columns.set(prefix + key, index).size);
        while (row.length < index) row.push('');
        row[index] = cellOf(value);
      }
    }
    return row;
  }
  const rows = records.map((record) => fill([], record, ''));
  return [[...columns.keys()], ...rows];
}

function tablesIn(value: unknown, name: string | null, options: ReadOptions): Table[] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => tablesIn(inner, key, options));
  if (!Array.isArray(value)) return [];
  const records = value.filter(isRecord);
  const rows = value.filter((row): row is unknown[] => Array.isArray(row));
  const table =
    records.length > 0
      ? buildTable(gridOf(records), { ...options, name, isRecords: true })
      : buildTable(
          rows.map((row) => row.map(cellOf)),
          { ...options, name },
        );
  const list = records.flatMap((record) =>
    Object.keys(record).filter((key) => Array.isArray(record[key])),
  )[0];
  if (list !== undefined) table?.notes.push(`Kayıtların içindeki "${list.slice(0, 40)}" listesi okunmadı.`);
  return table ? [table] : [];
}

/** Every list of records or of rows in it is a table. */
export function readJson(text: string, options: ReadOptions): Table[] {
  const value = parse(text);
  checkDepth(value);
  return tablesIn(value, null, options);
}
