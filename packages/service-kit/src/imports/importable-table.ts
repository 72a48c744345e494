import {
  type CellType,
  type ImportFields,
  type ImportSpec,
  type Page,
  type ReportTable,
} from '@ta/contracts';
import { checkTableSize } from '../paper/export-table';

const PAGE_ROWS = 2000;

/** Every row of a list, read in pages so that other requests get their turns. Lay `page` over the list's query. */
export async function wholeList<Item>(
  read: (page: { limit: number; cursor: string | undefined }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ limit: PAGE_ROWS, cursor });
    items.push(...page.items);
    checkTableSize(Math.max(page.total, items.length));
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}

type Cell = string | null | undefined;

/** A list's records under an import's own headers, so that the file can be edited and imported again. */
export function importableTable<F extends ImportFields, Item>(
  { title, fields }: Pick<ImportSpec<F>, 'title' | 'fields'>,
  items: Item[],
  cells: { [K in keyof F]?: false | ((item: Item) => Cell) },
): ReportTable {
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
