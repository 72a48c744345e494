import {
  MAX_TABLE_ROWS,
  type CellType,
  type ImportFields,
  type ImportSpec,
  type Page,
  type ReportTable,
} from '@ta/contracts';
import { checkTableSize } from '../paper/export-table';

/** Lay it over a list's query to read every row that a file may hold. */
export const WHOLE_LIST = { limit: MAX_TABLE_ROWS };

type Cell = string | null | undefined;

/** A list's records under an import's own headers, so that the file can be edited and imported again. */
export function importableTable<F extends ImportFields, Item>(
  { title, fields }: Pick<ImportSpec<F>, 'title' | 'fields'>,
  { items, total }: Page<Item>,
  cells: { [K in keyof F]?: false | ((item: Item) => Cell) },
): ReportTable {
  checkTableSize(total);
  const shown = Object.entries(fields).flatMap(([key, { label, kind }]) => {
    const cellOf = cells[key];
    const type: CellType = kind ?? 'text';
    return cellOf ? [{ header: label, type, cellOf }] : [];
  });
  return {
    title,
    subtitle: 'Tüm alanlar',
    columns: shown.map(({ header, type }) => ({ header, type })),
    rows: items.map((item) => ({ cells: shown.map(({ cellOf }) => cellOf(item) ?? null) })),
  };
}
