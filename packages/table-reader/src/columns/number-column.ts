import { formatNumber } from '@ta/domain';
import {
  currencyNamedIn,
  decimalOf,
  readNumber,
  valueUnder,
  type DecimalMark,
  type WrittenNumber,
} from '../cells/numbers';
import type { Column } from '../table';
import type { Draft } from './draft';
import { isNothing } from './kinds';

export interface NumberSurvey {
  written: (WrittenNumber | null)[];
  /** How many more cells make sense only with a decimal comma than only with a decimal point. */
  lean: number;
}

/** What the rest of the file says about a column whose own cells do not decide. */
export interface MarkHints {
  others: DecimalMark | null;
  delimiter?: string;
}

export const markOf = (lean: number): DecimalMark | null => (lean > 0 ? ',' : lean < 0 ? '.' : null);

export function surveyNumbers({ cells }: Draft): NumberSurvey {
  let lean = 0;
  const written = cells.map((cell) => {
    const each = typeof cell === 'number' || cell === '' ? null : readNumber(cell);
    if (each && each.fitsComma !== each.fitsPoint) lean += each.fitsComma ? 1 : -1;
    return each;
  });
  return { written, lean };
}

function chooseMark(
  draft: Draft,
  { written, lean }: NumberSurvey,
  { others, delimiter }: MarkHints,
): DecimalMark {
  const own = markOf(lean);
  // One stray `12.5` in a Turkish file must not quietly turn its `1.250` into one and a quarter.
  const isAtOdds = own === '.' && (delimiter === ';' || others === ',');
  if (own && !isAtOdds) return own;
  const digitsIn = (row: number): string => written[row]?.digits ?? String(draft.cells[row]);
  const row = written.findIndex((each, at) => each?.fitsComma && each.fitsPoint && /[.,]/.test(digitsIn(at)));
  const doubtful = written[row];
  if (!doubtful) return own ?? others ?? ',';
  // Three digits after every mark suggest thousands; but Excel parts cells with ";" just where the comma is the decimal mark.
  const mark = own ?? others ?? (digitsIn(row).includes(',') && delimiter !== ';' ? '.' : ',');
  // Thousands in the Turkish way, confirmed by the file's other columns, need no remark.
  if (own ?? (others !== ',' || digitsIn(row).includes(','))) {
    const read = formatNumber(valueUnder(digitsIn(row), doubtful, mark) ?? '', 2).replace(/(,\d\d)0$/, '$1');
    draft.note(
      row,
      `iki türlü okunabilir; ${read} olarak okundu. Yanlışsa sayıları 1.234,56 biçiminde, iki ondalıkla kaydedin`,
    );
  }
  return mark;
}

/** What most cells name. A few dollars among bare amounts do not turn those into dollars. */
function commonCurrency({ header, cells }: Draft, { written }: NumberSurvey): Column['currency'] {
  const inHeader = currencyNamedIn(header);
  if (!written.some((each) => each?.currency)) return inHeader;
  const counts = new Map<Column['currency'], number>();
  written.forEach((each, row) => {
    const isAmount = (each !== null || typeof cells[row] === 'number') && /[1-9]/.test(String(cells[row]));
    const currency = each?.currency ?? (isAmount ? (inHeader ?? 'TRY') : undefined);
    if (currency) counts.set(currency, (counts.get(currency) ?? 0) + 1);
  });
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** One decimal mark and one currency hold for the whole column; a cell that breaks with them is left out. */
export function readNumberColumn(draft: Draft, survey: NumberSurvey, hints: MarkHints): Column {
  const { header, cells, refuse } = draft;
  const mark = chooseMark(draft, survey, hints);
  const currency = commonCurrency(draft, survey);

  const values = cells.map((cell, row) => {
    if (typeof cell === 'number') return decimalOf(cell);
    const written = survey.written[row];
    const value = written && valueUnder(cell, written, mark);
    if (value && (written.currency ?? currency) === currency) return value;
    if (value) refuse(row, `sütunun para biriminde (${currency ?? ''}) değil`);
    else if (written)
      refuse(row, `sütunun sayı biçimine (${mark === ',' ? '1.234,56' : '1,234.56'}) uymuyor`);
    else if (!isNothing(cell)) refuse(row, 'sayı olarak okunamadı');
    return null;
  });
  const scale = /\b(bin|milyon|thousands?|millions?)\b/i.exec(header)?.[0];
  if (scale) draft.note(0, `ve diğerleri yazıldığı gibi okundu; sonuçlar da "${scale}" cinsindendir`);
  const isPercent = header.includes('%') || survey.written.some((each) => each?.isPercent);
  return { header, kind: 'number', values, ...(currency && { currency }), ...(isPercent && { isPercent }) };
}
