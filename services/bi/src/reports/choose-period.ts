import { MAX_REPORT_DAYS, type DateSpan, type Period } from '@ta/contracts';
import { addDays, type BusinessDate } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import { lengthOf } from './periods';

/** A period ends today and lasts `usualDays` unless the query says otherwise. */
export function choosePeriod(query: Period, today: BusinessDate, usualDays: number): DateSpan {
  const to = query.to ?? (query.from && query.from > today ? query.from : today);
  const period = { from: query.from ?? addDays(to, 1 - usualDays), to };
  if (period.from > to) throw invalidField('to', 'Bitiş tarihi başlangıçtan önce olamaz');
  if (lengthOf(period) > MAX_REPORT_DAYS) throw invalidField('from', 'Rapor dönemi en fazla 10 yıl olabilir');
  return period;
}
