import { PeriodQuery, type DateSpan } from '@ta/contracts';
import { addDays } from '@ta/domain';
import { acceptedBy, DateRangeFilter, useToday, useUrlState } from '@ta/ui';
import type { ReactNode } from 'react';

/** The period in the URL, or else the last `usualDays`, and the control that changes it. */
export function usePeriod(usualDays: number): [period: DateSpan, picker: ReactNode] {
  const [url, updateUrl] = useUrlState();
  const today = useToday();
  const { to = today, from = addDays(to, 1 - usualDays) } = acceptedBy(PeriodQuery, url);
  const period = { from, to };
  return [period, <DateRangeFilter bounded rolling range={period} onChange={updateUrl} />];
}
