import { addDays, fold, isBusinessDate, type BusinessDate } from '@ta/domain';

/** The day that a cell names when read day first, and when read month first. They differ only for `01/02/2026`. */
export interface WrittenDate {
  dayFirst: BusinessDate | null;
  monthFirst: BusinessDate | null;
}

const MONTH_NAMES = [
  'ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik',
  'january february march april may june july august september october november december',
].map((names) => names.split(' '));

const TIME =
  /(?:,? | ?- ?|T)(\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|öö|ös)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})[-./](\d{1,2})[-./](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})([-./]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\.?$/;
const DAY_AND_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[-./ ]*([a-z]{3,9})[-./, ]*(\d{4}|\d\d)(?: [a-z]+)?$/;
const NAME_AND_DAY = /^(?:[a-z]+, )?([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/;
const TURKEY_OFFSET_MINUTES = 180;
const SERIALS = { epoch: '1899-12-30', first: 20_000, last: 73_050 };

/** From 1 to 12, or 0. Three letters are enough. */
export function monthNamed(word: string): number {
  if (word.length < 3) return 0;
  return Math.max(...MONTH_NAMES.map((names) => names.findIndex((name) => name.startsWith(word)) + 1));
}

function dateOf(year = '', month: string | number = '', day = ''): BusinessDate | null {
  const century = Number(year) < 70 ? '20' : '19';
  const date = `${year.padStart(4, century)}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isBusinessDate(date) ? date : null;
}

const certain = (date: BusinessDate | null): WrittenDate | null =>
  date ? { dayFirst: date, monthFirst: date } : null;

/** A moment with a zone belongs to the day that it is in Turkey. */
function daysToTurkey([, hours, minutes, zone]: RegExpExecArray): number {
  if (!zone) return 0;
  const [, sign = '+', zoneHours = '0', zoneMinutes = '0'] = /([+-])(\d\d):?(\d\d)/.exec(zone) ?? [];
  const offset = Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return Math.floor((Number(hours) * 60 + Number(minutes) - offset + TURKEY_OFFSET_MINUTES) / 1440);
}

/** Splits off the time of day, so that a column's few distinct days are each read once. */
export function withoutTime(text: string): [day: string, shift: number] {
  const time = text.length > 10 && text.length < 50 ? TIME.exec(text) : null;
  return time ? [text.slice(0, time.index), daysToTurkey(time)] : [text, 0];
}

/** Reads `03.12.2026`, `3/12/26`, `2026-12-03`, `3 Aralık 2026` and `Dec 3, 2026`. */
export function readDay(text: string): WrittenDate | null {
  if (text.length < 6 || text.length > 32) return null;
  const iso = YEAR_FIRST.exec(text);
  if (iso) return certain(dateOf(iso[1], iso[2], iso[3]));
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const dayFirst = dateOf(year, second, first);
    // Nobody writes the month first with points.
    if (separator === '.') return certain(dayFirst);
    const monthFirst = dateOf(year, first, second);
    return (dayFirst ?? monthFirst) ? { dayFirst, monthFirst } : null;
  }
  const folded = fold(text);
  const named = DAY_AND_NAME.exec(folded);
  if (named) return certain(dateOf(named[3], monthNamed(named[2] ?? ''), named[1]));
  const english = NAME_AND_DAY.exec(folded);
  return english && certain(dateOf(english[3], monthNamed(english[1] ?? ''), english[2]));
}

/** Forms that are dates only under a date's header: an Excel serial, `20261203`, and a month as its first day. */
export function readLooseDay(text: string): WrittenDate | null {
  const serial = /^\d{5}(?:[.,]\d+)?$/.test(text) ? parseInt(text) : 0;
  if (serial >= SERIALS.first && serial <= SERIALS.last) return certain(addDays(SERIALS.epoch, serial));
  const compact = /^(20\d\d|19\d\d)(\d\d)(\d\d)$/.exec(text);
  if (compact) return certain(dateOf(compact[1], compact[2], compact[3]));

  const folded = text.length < 20 ? fold(text) : '';
  const { year, month = '' } =
    (
      /^(?<year>\d{4})[-./ ](?<month>\d{1,2}|[a-z]+)$/.exec(folded) ??
      /^(?<month>\d{1,2})[-./ ](?<year>\d{4})$/.exec(folded) ??
      /^(?<month>[a-z]+)[-./ ](?<year>\d{4}|\d\d)$/.exec(folded)
    )?.groups ?? {};
  return year ? certain(dateOf(year, Number(month) || monthNamed(month), '1')) : null;
}
