import type { DateSpan } from '@ta/contracts';
import { addDays } from '@ta/domain';
import { useToday } from '@ta/ui';

export function useLastDays(days: number): DateSpan {
  const today = useToday();
  return { from: addDays(today, 1 - days), to: today };
}
