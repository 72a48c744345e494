import type { BusinessDate } from '@ta/domain';
import type { ReactNode } from 'react';
import { DayPicker, type ClassNames } from 'react-day-picker';
import { tr } from 'react-day-picker/locale/tr';

const NAV_BUTTON = 'flex size-8 items-center justify-center rounded-lg hover:bg-hover';

const CLASSES: Partial<ClassNames> = {
  root: 'relative p-3 text-sm',
  nav: 'absolute top-3 right-3 flex',
  button_previous: NAV_BUTTON,
  button_next: NAV_BUTTON,
  chevron: 'size-4 fill-muted',
  month_caption: 'mb-1 flex h-8 items-center px-2 font-semibold',
  weekday: 'h-8 text-xs font-medium text-faint',
  day_button: 'size-9 rounded-lg tabular-nums -outline-offset-2 hover:bg-hover',
  today: 'font-bold text-accent',
  selected: '*:bg-accent! *:text-on-accent',
};

// The picker works in the browser's own zone, so days go in and come out as local calendar fields.
const toLocalNoon = (date: BusinessDate): Date => new Date(`${date}T12:00:00`);
const fromLocal = (day: Date): BusinessDate =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

interface CalendarProps {
  selected: BusinessDate | null;
  today: BusinessDate;
  onPick: (date: BusinessDate) => void;
}

export default function Calendar({ selected, today, onPick }: CalendarProps): ReactNode {
  return (
    <DayPicker
      mode="single"
      required
      autoFocus
      locale={tr}
      classNames={CLASSES}
      today={toLocalNoon(today)}
      defaultMonth={toLocalNoon(selected ?? today)}
      selected={selected ? toLocalNoon(selected) : undefined}
      onSelect={(day) => onPick(fromLocal(day))}
    />
  );
}
