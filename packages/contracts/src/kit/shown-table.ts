import { CURRENCY_SIGNS } from '@ta/domain';
import type { CellType, ReportTable } from './report-table';

/** A column of a list, as the Turkish text that its screen shows. */
export interface ShownColumn {
  header: string;
  /** Only such a column is searched for figures, so a code made of digits stays text. */
  numeric?: boolean;
  texts: readonly string[];
}

interface TypedColumn {
  header: string;
  type: CellType;
  cells: (string | null)[];
}

interface Figure {
  value: string;
  /** A currency's sign or "%". */
  sign: string;
  /** The word after it, as in "12 Koli". */
  unit: string;
}

const CURRENCIES = new Map(Object.entries(CURRENCY_SIGNS).map(([code, sign]) => [sign, code]));
const FIGURE = new RegExp(
  String.raw`^([+-]?)([%${[...CURRENCIES.keys()].join('')}]?)(-?)(\d{1,3}(?:\.\d{3})+|\d+)(?:,(\d+))?(?: (\p{L}[\p{L}²³ ]*))?$`,
  'u',
);
const DAY = /^(\d{2})\.(\d{2})\.(\d{4})(?: (\d{2}:\d{2}))?$/;

function figureIn(text: string): Figure | null {
  const [, before, sign = '', after, whole, fraction, unit = ''] = FIGURE.exec(text) ?? [];
  if (!whole) return null;
  const minus = before === '-' || after ? '-' : '';
  return { value: minus + whole.replaceAll('.', '') + (fraction ? `.${fraction}` : ''), sign, unit };
}

function asDates({ header, texts }: ShownColumn): TypedColumn[] | null {
  const days = texts.map((text) => DAY.exec(text));
  // A word may stand for a missing date, as "Süresiz" does. Other digits mean that the column is something else.
  if (!days.some(Boolean) || texts.some((text, row) => !days[row] && /\d/.test(text))) return null;
  const type = days.some((day) => day?.[4]) ? 'moment' : 'date';
  const cells = days.map((found, row) => {
    if (!found) return texts[row] || null;
    const [, day, month, year, time = '00:00'] = found;
    return `${year}-${month}-${day}${type === 'moment' ? `T${time}` : ''}`;
  });
  return [{ header, type, cells }];
}

function asFigures({ header, numeric, texts }: ShownColumn): TypedColumn[] | null {
  const figures = numeric ? texts.map(figureIn) : [];
  const found = figures.filter((figure) => figure !== null);
  if (found.length === 0 || texts.some((text, row) => !figures[row] && /\d/.test(text))) return null;
  const isMoney = found.every(
    ({ value, sign, unit }) => CURRENCIES.has(sign) || (!unit && /\.\d\d$/.test(value)),
  );
  const type = found.every(({ sign }) => sign === '%') ? 'percent' : isMoney ? 'money' : 'number';
  const cells = figures.map((figure, row) => figure?.value ?? (texts[row] || null));
  const columns: TypedColumn[] = [{ header, type, cells }];

  // What a number cannot hold goes beside it.
  const beside = (suffix: string, of: (figure: Figure) => string | undefined): number =>
    columns.push({
      header: `${header} ${suffix}`,
      type: 'text',
      cells: figures.map((each) => (each && of(each)) || null),
    });
  if (found.some(({ sign }) => (CURRENCIES.get(sign) ?? 'TRY') !== 'TRY'))
    beside('para birimi', ({ sign }) => CURRENCIES.get(sign));
  if (found.some(({ unit }) => unit)) beside('birimi', ({ unit }) => unit);
  return columns;
}

/** Reads a screen's dates and figures back into the API's values, so that a file can hold them as such. */
export function tableFromShown(shown: readonly ShownColumn[]): Pick<ReportTable, 'columns' | 'rows'> {
  const typed = shown.flatMap(
    (column): TypedColumn[] =>
      asDates(column) ??
      asFigures(column) ?? [
        { header: column.header, type: 'text', cells: column.texts.map((text) => text || null) },
      ],
  );
  return {
    columns: typed.map(({ header, type }) => ({ header, type })),
    rows: (shown[0]?.texts ?? []).map((_, row) => ({ cells: typed.map(({ cells }) => cells[row] ?? null) })),
  };
}
