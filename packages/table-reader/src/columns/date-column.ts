import { addDays } from '@ta/domain';
import { readDay, readLooseDay, withoutTime, type WrittenDate } from '../cells/dates';
import type { Column } from '../table';
import type { Draft } from './draft';
import { isNothing } from './kinds';

/** Day first, unless more of the column's dates make sense only month first. */
export function readDateColumn({ header, cells, refuse, note }: Draft): Column {
  const known = new Map<string, WrittenDate | null>();
  const shifts = new Map<number, number>();
  let lean = 0;
  const written = cells.map((cell, row) => {
    const text = String(cell);
    let each = known.get(text);
    if (each === undefined) {
      const [day, shift] = withoutTime(text);
      if (shift !== 0) shifts.set(row, shift);
      each = known.get(day);
      if (each === undefined) known.set(day, (each = readDay(day) ?? readLooseDay(day)));
    }
    if (each) lean += (each.dayFirst ? 1 : 0) - (each.monthFirst ? 1 : 0);
    return each;
  });

  // One mistyped `12/13/2026` must not quietly turn the other dates of a Turkish file around.
  const doubtful =
    lean > 0
      ? -1
      : written.findIndex((each) => each?.dayFirst && each.monthFirst && each.dayFirst !== each.monthFirst);
  const order = lean < 0 ? 'önce ay, sonra gün' : 'önce gün, sonra ay';
  if (doubtful >= 0)
    note(
      doubtful,
      `iki türlü okunabilir; ${order} olarak okundu. Yanlışsa tarihleri 31.12.2026 biçiminde kaydedin`,
    );

  const values = written.map((each, row) => {
    const date = (lean < 0 ? each?.monthFirst : each?.dayFirst) ?? null;
    if (!date && !isNothing(cells[row] ?? ''))
      refuse(row, each ? 'sütunun gün ve ay sırasına uymuyor' : 'tarih olarak okunamadı');
    const shift = shifts.get(row);
    return date && shift ? addDays(date, shift) : date;
  });
  return { header, kind: 'date', values };
}
