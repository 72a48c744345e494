import { buildTable, checkSize, type ReadOptions } from '../build-table';
import { LIMITS, UnreadableFile, type Table } from '../table';

const UNSEEN = new Set(['script', 'style', 'title']);
const BREAKS = new Set(['br', 'p', 'div', 'li']);

export const looksLikeMarkup = (text: string): boolean =>
  /^\s*<(?:[!?]|(?:html|head|body|meta|style|link|table|div|form|center|p|h\d|br)\b)/i.test(
    text.slice(0, 2000),
  );

const spanOf = (attribute = ''): number => Math.min(Math.max(parseInt(attribute) || 1, 1), LIMITS.columns);

/** The rows of all its tables, one under another, as Excel shows them. A merged cell's text is in its first. */
async function gridOf(text: string): Promise<string[][]> {
  const { Parser } = await import('htmlparser2');
  const grid: string[][] = [];
  /** By column, the first row that a cell from above no longer covers. */
  let coveredUntil: number[] = [];
  let row: string[] | null = null;
  let cell: number | null = null;
  let isUnseen = false;
  const write = (piece: string): void => {
    if (row && cell !== null && !isUnseen) row[cell] = (row[cell] ?? '') + piece;
  };

  new Parser({
    onopentag(name, { colspan, rowspan }) {
      if (UNSEEN.has(name)) isUnseen = true;
      if (BREAKS.has(name)) write(' ');
      if (name === 'table') [coveredUntil, row, cell] = [[], null, null];
      if (name === 'tr') [row, cell] = [null, null];
      if (name !== 'td' && name !== 'th') return;
      if (!row) grid.push((row = []));
      while ((coveredUntil[row.length] ?? 0) > grid.length) row.push('');
      cell = row.length;
      for (let left = spanOf(colspan); left > 0; left--)
        coveredUntil[row.push('') - 1] = grid.length + spanOf(rowspan);
      checkSize(grid.length, row.length);
    },
    ontext: write,
    onclosetag(name) {
      if (UNSEEN.has(name)) isUnseen = false;
      if (name === 'td' || name === 'th') cell = null;
      if (name === 'tr') row = null;
    },
  }).end(text);
  return grid;
}

/** Banks and web applications often save a web page under an Excel name. */
export async function readHtml(text: string, options: ReadOptions): Promise<Table | null> {
  const grid = await gridOf(text);
  if (grid.length === 0)
    throw new UnreadableFile("Dosyada tablo bulunamadı. Excel'de açıp XLSX ya da CSV olarak kaydedin.");
  return buildTable(grid, options);
}
