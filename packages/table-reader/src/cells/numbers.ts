import type { CurrencyCode } from '@ta/domain';

export type DecimalMark = ',' | '.';

/** A number without its currency, unit and spaces. Which mark is the decimal one is its column's to say. */
export interface WrittenNumber {
  /** Absent when the cell holds nothing else. */
  digits?: string;
  /** The decimal marks under which it makes sense: `1.250` fits both. */
  fitsComma: boolean;
  fitsPoint: boolean;
  currency?: CurrencyCode;
  isPercent?: boolean;
}

const CURRENCIES: Record<string, CurrencyCode> = {
  '₺': 'TRY',
  TL: 'TRY',
  TRY: 'TRY',
  // Windows-1254 has no lira sign, so Excel saves a question mark in its place.
  '?': 'TRY',
  $: 'USD',
  USD: 'USD',
  '€': 'EUR',
  EUR: 'EUR',
  '£': 'GBP',
  GBP: 'GBP',
  CHF: 'CHF',
};
const MARKER = '(₺|\\?|\\$|€|£|%|TL\\.?|TRY|USD|EUR|GBP|CHF|adet|ad\\.|pcs|kg)';
const DECORATED = new RegExp(`^([-+(]?)${MARKER}?([-+(]?)([\\d.,]+)(\\)?)${MARKER}?([-)]?)$`, 'i');
const IN_HEADER = /[₺$€£]|(?<!\p{L})(?:TL|TRY|USD|EUR|GBP|CHF)(?!\p{L})/iu;
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[-+]?\d{1,2}$/i;
const WITH_COMMA = /^-?(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?$/;
const WITH_POINT = /^-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?$/;
const MAX_LENGTH = 40;
/** Shared by all bare numbers, of which a file may hold millions. */
const BARE = {
  comma: { fitsComma: true, fitsPoint: false },
  point: { fitsComma: false, fitsPoint: true },
  both: { fitsComma: true, fitsPoint: true },
};

export const currencyNamedIn = (header: string): CurrencyCode | undefined =>
  CURRENCIES[IN_HEADER.exec(header)?.[0].toUpperCase() ?? ''];

export const isScientific = (text: string): boolean => SCIENTIFIC.test(text);

/** A spreadsheet keeps 15 digits; beyond them is the noise of binary fractions, as in 0.30000000000000004. */
export function decimalOf(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const text = String(Number(value.toPrecision(15)));
  if (!text.includes('e')) return text;
  return Math.abs(value) < 1 ? value.toFixed(10).replace(/\.?0+$/, '') : BigInt(Math.round(value)).toString();
}

function readBare(text: string): WrittenNumber | null {
  if (WITH_COMMA.test(text)) return WITH_POINT.test(text) ? BARE.both : BARE.comma;
  return WITH_POINT.test(text) ? BARE.point : null;
}

function withDigits(digits: string): WrittenNumber | null {
  const bare = readBare(digits);
  return bare && { digits, fitsComma: bare.fitsComma, fitsPoint: bare.fitsPoint };
}

/** Reads `1.234,56`, `₺1,234.56`, `1 234,56 TL`, `(7,50)`, `7,50-` and `%20`. */
export function readNumber(text: string): WrittenNumber | null {
  if (text.length > MAX_LENGTH) return null;
  const bare = readBare(text);
  if (bare) return bare;
  if (isScientific(text)) {
    const exact = decimalOf(Number(text.replace(',', '.')));
    return withDigits(text.includes(',') ? exact.replace('.', ',') : exact);
  }
  const compact = text
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))|(?<![\d\s])\s+|\s+(?![\d\s])/g, '')
    .replace(/[−–]/, '-');
  const [, first = '', before, second = '', body, closing = '', after, last = ''] =
    DECORATED.exec(compact) ?? [];
  const signs = first + second + closing + last;
  if (body === undefined || !['', '+', '-', '()'].includes(signs)) return null;
  const written = withDigits((signs === '' || signs === '+' ? '' : '-') + body.replace(/^[.,]/, '0$&'));
  if (!written) return null;
  const marker = (before ?? after ?? '').toUpperCase().replace('.', '');
  written.currency = CURRENCIES[marker];
  written.isPercent = marker === '%';
  return written;
}

/** The decimal string that a cell stands for under this mark, or null if it does not fit it. */
export function valueUnder(cell: string, written: WrittenNumber, mark: DecimalMark): string | null {
  if (!(mark === ',' ? written.fitsComma : written.fitsPoint)) return null;
  const digits = written.digits ?? cell;
  // By hand, since `replaceAll` is slow over a large file.
  let value = '';
  let from = 0;
  for (let at = 1; at < digits.length; at++) {
    const character = digits[at];
    if (character !== ',' && character !== '.') continue;
    value += character === mark ? `${digits.slice(from, at)}.` : digits.slice(from, at);
    from = at + 1;
  }
  return from === 0 ? digits : value + digits.slice(from);
}
