import { fold } from '@ta/domain';
import { isDate, isNumber } from './columns/kinds';
import type { Cell } from './table';

export interface Row {
  line: number;
  cells: Cell[];
  filled: number;
}

export interface Layout {
  /** Null when the file starts with its data. */
  header: Row | null;
  body: Row[];
  /** Total rows and footnotes. */
  passedOver: Row[];
}

const LOOK_AHEAD = 50;
const MAYBE_TOTAL = /topl|total|yek[uûü]n|^(?:sum|ortalama|average)/i;
const TOTAL_LABEL =
  /^(?:genel |ara ?|grand |sub ?)?(?:toplam|toplamlar|total|totals|yekun|sum|ortalama|average)\W*$/;
const STARTS_WITH_TOTAL = /^(?:genel |ara ?|grand |sub ?)?(?:toplam|total)\b/;
const ENDS_WITH_TOTAL = /\b(?:toplam|toplami|total|subtotal|yekun)\W*$/;
const SUBTOTAL = / toplami?\W*$/;
const UNDER_A_TOTAL = /^(?:% ?\d+ )?(?:kdv|iskonto|indirim|tevkifat|odenecek|vat|tax|discount)\b/;
const UNIT = /^[([].*[)\]]$|^(?:(?:bin |milyon )?(?:TL|TRY|USD|EUR|[₺$€])|%|adet|pcs|kg|gün|-)$/i;

const isYear = (cell: Cell): boolean => /^20\d\d$/.test(String(cell));
const isFigure = (cell: Cell): boolean => cell !== '' && (isNumber(cell) || isDate(cell));
const mayBeTotal = (cell: Cell): boolean => typeof cell === 'string' && MAYBE_TOTAL.test(cell);
const wordsIn = ({ cells }: Row): Cell[] => cells.filter((cell) => cell !== '' && !isNumber(cell));

/** The fullest row of labels above the data; titles and "Tarih: …" lines are narrower than it. */
function findHeader(rows: Row[]): number {
  const top = rows.slice(0, LOOK_AHEAD);
  const widest = Math.max(...top.map(({ filled }) => filled));
  const isLabels = ({ cells }: Row): boolean => !cells.some((cell) => isFigure(cell) && !isYear(cell));
  const isWide = ({ filled }: Row): boolean => filled * 2 > widest;
  const isCaption = ({ cells }: Row): boolean => /^#|:$/.test(String(cells.find((cell) => cell !== '')));

  const firstData = top.findIndex((row) => isWide(row) && !isLabels(row) && !isCaption(row));
  const above = firstData < 0 ? top : top.slice(0, firstData);
  const candidates = above.filter((row) => isLabels(row) && !(isCaption(row) && row.filled < widest));
  const fullest = Math.max(...candidates.map(({ filled }) => filled));
  // One short label above a wide table is its title.
  if (fullest < Math.min(2, widest)) return -1;
  const header = candidates
    .filter(({ filled }) => filled === fullest)
    .at(widest === 1 && firstData > 0 ? -1 : 0);
  return header ? rows.indexOf(header) : -1;
}

/** The row with the most headers that the caller knows, if one has at least two. */
function findKnownHeader(rows: Row[], isHeader: (cell: string) => boolean): number | undefined {
  const scores = rows
    .slice(0, LOOK_AHEAD)
    .map(({ cells }) => new Set(cells.filter((cell) => cell !== '' && isHeader(String(cell)))).size);
  const best = Math.max(...scores);
  return best >= 2 ? scores.indexOf(best) : undefined;
}

/** A firm may be called "Total", so a row is a total only if it also lacks what the other rows have. */
function isTotal(row: Row, usualWords: number, isLast: boolean): boolean {
  if (!row.cells.some(mayBeTotal)) return false;
  const words = wordsIn(row).map((word) => fold(String(word)));
  const isSparse = words.length < usualWords;
  if (words.length > 1)
    return (
      isSparse &&
      !row.cells.some(isDate) &&
      words.some((word) => TOTAL_LABEL.test(word) || SUBTOTAL.test(word))
    );
  const [label = ''] = words;
  return (
    TOTAL_LABEL.test(label) ||
    ENDS_WITH_TOTAL.test(label) ||
    ((isSparse || isLast) && STARTS_WITH_TOTAL.test(label))
  );
}

/**
 * Where every row is a record to be imported, dropping one costs more than refusing a total. So the label
 * must lead its row and be beyond doubt: "1001, Colgate Total" and "Total Oil" are records.
 */
function leadsWithTotal({ cells }: Row): boolean {
  const label = fold(String(cells.find((cell) => cell !== '')));
  return (
    TOTAL_LABEL.test(label) ||
    (label.includes('toplam') && cells.some((cell) => cell !== '' && isNumber(cell)))
  );
}

/** The tax and discount lines between "Ara toplam" and "Genel toplam". */
function continuesTotal(row: Row, total: Row | undefined): boolean {
  if (total?.line !== row.line - 1) return false;
  const [label, ...others] = wordsIn(row);
  return others.length === 0 && UNDER_A_TOTAL.test(fold(String(label ?? '')));
}

/** A row of units under the header belongs to it: "Tutar" over "(TL)" is "Tutar (TL)". */
function joinUnits(header: Row, below: Row[]): Row {
  const units = below[0]?.cells.map(String);
  if (!units?.every((cell) => cell === '' || UNIT.test(cell))) return header;
  below.shift();
  const cells = header.cells.map((cell, index) => {
    const unit = units[index]?.replace(/^[([]|[)\]]$|^-$/g, '');
    return unit ? `${cell} (${unit})` : cell;
  });
  return { ...header, cells };
}

/** Tells the table's own rows from the titles, repeated headers, totals and notes around them. */
export function findLayout(
  rows: Row[],
  startsWithHeader = false,
  isHeader?: (cell: string) => boolean,
): Layout {
  const headerIndex = startsWithHeader
    ? 0
    : ((isHeader && findKnownHeader(rows, isHeader)) ?? findHeader(rows));
  const header = rows[headerIndex] ?? null;
  const below = rows.slice(headerIndex + 1);
  const fullHeader = header && joinUnits(header, below);
  const counts = below.slice(0, LOOK_AHEAD).map((row) => wordsIn(row).length);
  const usualWords = counts.sort((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
  const repeatsHeader = ({ cells }: Row): boolean =>
    header?.cells.every((cell, index) => cell === (cells[index] ?? '')) ?? false;
  const isWide = (header ?? below[0] ?? { filled: 0 }).filled > 1;

  const body: Row[] = [];
  const passedOver: Row[] = [];
  for (const row of below) {
    if (repeatsHeader(row)) continue;
    const isOwnTotal = isTotal(row, usualWords, row === below.at(-1)) && (!isHeader || leadsWithTotal(row));
    const isSum = isOwnTotal || continuesTotal(row, passedOver.at(-1));
    (isSum ? passedOver : body).push(row);
  }

  // What stands alone at the end, apart from the table, is a footnote; numbers with no name at the end are a total.
  const lastFull = body.findLastIndex(({ filled }) => filled > 1);
  const apart = body.findIndex(
    ({ line, cells }, index) =>
      index > lastFull && (line > (body[index - 1]?.line ?? line) + 1 || /^[#*]|: /.test(String(cells[0]))),
  );
  if (isWide && lastFull >= 0 && apart >= 0) passedOver.push(...body.splice(apart));
  const last = body.at(-1);
  const hasKey = isHeader && last?.cells[header?.cells.findIndex((cell) => cell !== '') ?? 0] !== '';
  if (last && !hasKey && body.length > 2 && usualWords > 0 && wordsIn(last).length === 0)
    passedOver.push(...body.splice(-1));
  return { header: fullHeader, body, passedOver };
}
