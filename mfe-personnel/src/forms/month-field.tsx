import { addDays, formatMonth, monthOf, startOfMonth } from '@ta/domain';
import { SelectField, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

/** From a year ahead to two years back, and the month that it holds if that lies outside them. */
export function MonthField(field: { name: string; label: string }): ReactNode {
  const nextYear = addDays(useToday(), 366);
  const months = Array.from({ length: 37 }, (_, back) => monthOf(startOfMonth(nextYear, -back)));
  const held = useWatch<Record<string, string>>({ name: field.name });
  const offered = [...new Set([...months, held])].sort().reverse();
  return <SelectField {...field} choices={offered.map((value) => ({ value, label: formatMonth(value) }))} />;
}
