import { addDays, formatMonth, monthOf, startOfMonth } from '@ta/domain';
import { SelectField, useToday } from '@ta/ui';
import type { ReactNode } from 'react';

/** From a year ahead to two years back. */
export function MonthField(field: { name: string; label: string }): ReactNode {
  const nextYear = addDays(useToday(), 366);
  const months = Array.from({ length: 37 }, (_, back) => monthOf(startOfMonth(nextYear, -back)));
  return <SelectField {...field} choices={months.map((value) => ({ value, label: formatMonth(value) }))} />;
}
