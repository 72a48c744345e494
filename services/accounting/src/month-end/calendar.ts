import type { ClosingCalendar, MonthState } from '@ta/contracts';
import { monthOf, startOfMonth, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { monthsWithPostings } from '../periods/months';
import { readLock } from '../periods/period-lock.model';
import { presentClosure, Seals } from '../periods/seals';

export async function readCalendar(
  reader: Reader,
  today: BusinessDate,
  askedYear?: string,
): Promise<ClosingCalendar> {
  const { through } = await readLock(reader);
  const current = monthOf(today);
  const posted = await monthsWithPostings(reader);
  const firstOpen = through ? monthOf(startOfMonth(`${through}-01`, 1)) : current;
  const waiting = posted.find((month) => month > (through ?? '') && month <= current) ?? firstOpen;
  const next = waiting > current ? current : waiting;

  const year = askedYear ?? next.slice(0, 4);
  const seals = await reader.db(Seals).find({ period: { $gte: year, $lte: `${year}-12` } });
  const months = Array.from({ length: 12 }, (_, index): MonthState => {
    const month = monthOf(startOfMonth(`${year}-01-01`, index));
    const unlessClosed = month > current ? 'future' : 'open';
    return {
      month,
      state: through && month <= through ? 'closed' : unlessClosed,
      hasPostings: posted.includes(month),
      closure: presentClosure(seals.find((seal) => seal.period === month)),
    };
  });
  return {
    lockedThrough: through,
    next,
    year,
    isYearClosed: seals.some((seal) => seal.period === year),
    months,
  };
}
