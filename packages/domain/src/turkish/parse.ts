import { addDays, isBusinessDate, yearOf, type BusinessDate } from '../dates/business-date';

const TURKISH_NUMBER = /^(-?)([1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,(\d*))?$/;
const POINT_DECIMAL = /^(-?)(\d*)\.(\d*)$/;

/**
 * Reads a typed number into a decimal string, or null. `1.250` is 1250. A lone point that cannot
 * be a thousands mark (`12.5`, `0.125`) is a decimal point, because that is what a keypad types.
 */
export function parseTurkishNumber(typed: string): string | null {
  const text = typed.replace(/[\s₺%]|TL/gi, '');
  const [, sign = '', whole = '', fraction = ''] =
    TURKISH_NUMBER.exec(text) ?? POINT_DECIMAL.exec(text) ?? [];
  if (!whole && !fraction) return null;
  const digits = whole.replaceAll('.', '').replace(/^0+/, '') || '0';
  return sign + digits + (fraction ? `.${fraction}` : '');
}

const SEPARATED_DATE = /^(\d{1,2})(?:[./, -](\d{1,2})(?:[./, -](\d{4}|\d{2}))?)?[./]?$/;
const COMPACT_DATE = /^(\d{2})(\d{2})(\d{4}|\d{2})?$/;

/**
 * Reads a typed day-first date, or null: `31.12.2026`, `31/12/26`, `31122026`. A missing month or
 * year is today's, and `+30` is thirty days from today.
 */
export function parseTurkishDate(typed: string, today: BusinessDate): BusinessDate | null {
  const text = typed.trim();
  if (isBusinessDate(text)) return text;
  if (/^[+-]\d{1,3}$/.test(text)) return addDays(today, Number(text));

  const [, day, month = today.slice(5, 7), year = String(yearOf(today))] =
    SEPARATED_DATE.exec(text) ?? COMPACT_DATE.exec(text) ?? [];
  if (day === undefined) return null;
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isBusinessDate(date) ? date : null;
}
