import { fold } from '@ta/domain';
import { readDay, readLooseDay, withoutTime } from '../cells/dates';
import { readNumber } from '../cells/numbers';
import type { Cell, ColumnKind } from '../table';

const SAMPLE_SIZE = 200;
const IDENTIFIER_HEADER =
  /\b(kod|kodu|code|no|nosu|numara|numarasi|number(?! of)|id|sku|barkod|barkodu|barcode|ean|gtin|vkn|tckn|tc|kimlik|sicil|iban|tel|telefon|telefonu|gsm|phone|zip)\b/;
const DATE_HEADER = /\b(tarih|tarihi|date|vade|vadesi|due|donem|donemi|period|ay|month|gun|day|zaman|time)\b/;
// Without these "Ay sonu bakiyesi" of 45000 would be a day in 2023.
const FIGURE_HEADER =
  /\b(tutar|bakiye|satis|ciro|toplam|adet|miktar|fark|hedef|stok|amount|total|sales|balance)/;
const NOTHING = /^(?:[-–—.]+|n\/?a|null|none|nan|yok|bos|boş|[₺$€?] ?-|- ?(?:₺|tl))$/i;

/** A header as plain lower-case words: `SatışTutarı_TL` gives `satis tutari tl`. */
export const wordsOf = (header: string): string =>
  fold(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/[^a-z0-9%]+/g, ' ')
    .trim();

/** Blank, or what people type for "no value" among numbers and dates. */
export const isNothing = (cell: Cell): boolean =>
  cell === '' || (typeof cell === 'string' && NOTHING.test(cell));

export const isNumber = (cell: Cell): boolean => typeof cell === 'number' || readNumber(cell) !== null;
export const isDate = (cell: Cell): boolean =>
  typeof cell === 'string' && readDay(withoutTime(cell)[0]) !== null;

export function isDateHeader(header: string): boolean {
  const words = wordsOf(header);
  return /\b(tarih|tarihi|date)\b/.test(words) || (DATE_HEADER.test(words) && !FIGURE_HEADER.test(words));
}

/** Values from all along the column, however sparse it is. */
function sampleOf(cells: readonly Cell[]): Cell[] {
  const sample: Cell[] = [];
  const step = Math.ceil(cells.length / SAMPLE_SIZE);
  for (let row = 0; row < cells.length;) {
    const cell = cells[row] ?? '';
    if (isNothing(cell)) row += 1;
    else {
      sample.push(cell);
      row += step;
    }
  }
  return sample;
}

/** What most of a column's cells are. Codes and phone numbers stay text, so they keep their zeros and are never summed. */
export function guessKind(header: string, cells: readonly Cell[]): ColumnKind {
  const sample = sampleOf(cells);
  const mostAre = (test: (cell: Cell) => boolean): boolean =>
    sample.length > 0 && sample.filter(test).length * 2 >= sample.length;

  if (IDENTIFIER_HEADER.test(wordsOf(header))) return 'text';
  const isLoose = isDateHeader(header);
  if (mostAre((cell) => isDate(cell) || (isLoose && readLooseDay(String(cell)) !== null))) return 'date';
  if (mostAre((cell) => /^(?:0\d+|\+?\d{13,}|\+\d{10,})$/.test(String(cell)))) return 'text';
  return mostAre(isNumber) ? 'number' : 'text';
}
