import {
  addDays,
  endOfMonth,
  isBusinessDate,
  startOfMonth,
  startOfYear,
  yearOf,
  type BusinessDate,
} from '@ta/domain';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useToday } from '../data/environment';
import { useDebounced } from '../data/use-debounced';
import { DateBox } from '../forms/date-box';
import { SelectBox, TextBox } from '../forms/inputs';

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-center gap-2 border-b p-3 print:hidden">{children}</div>;
}

interface SearchBoxProps {
  value: string;
  onChange: (value: string) => void;
  placeholder: string;
}

/** Reports what is typed once the typing pauses. */
export function SearchBox({ value, onChange, placeholder }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const settled = useDebounced(typed, 200);
  const report = useEffectEvent((text: string | null) => {
    if (text !== null && text !== value) onChange(text);
  });
  useEffect(() => report(settled), [settled]);

  return (
    <div className="relative w-full sm:w-64">
      <Search aria-hidden className="pointer-events-none absolute top-2 left-2.5 size-4 text-faint" />
      <TextBox
        dense
        role="searchbox"
        aria-label="Listede ara"
        maxLength={200}
        placeholder={placeholder}
        className="pl-8"
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => {
          if (typed !== null && typed !== value) onChange(typed);
          setTyped(null);
        }}
      />
    </div>
  );
}

export type DateRange = Partial<Record<'from' | 'to', string>>;

function periodsAround(today: BusinessDate, bounded = false): Record<string, Required<DateRange>> {
  const [lastMonth, lastYear] = [startOfMonth(today, -1), yearOf(today) - 1];
  return {
    ...(bounded
      ? { Yılbaşından: { from: startOfYear(today), to: today } }
      : { 'Tüm tarihler': { from: '', to: '' } }),
    Bugün: { from: today, to: today },
    'Bu ay': { from: startOfMonth(today), to: endOfMonth(today) },
    'Geçen ay': { from: lastMonth, to: endOfMonth(lastMonth) },
    'Bu yıl': { from: startOfYear(today), to: `${yearOf(today)}-12-31` },
    'Geçen yıl': { from: `${lastYear}-01-01`, to: `${lastYear}-12-31` },
  };
}

const ROLLING_DAYS = [7, 30, 90];

function lastDaysOf(today: BusinessDate): Record<string, Required<DateRange>> {
  return Object.fromEntries(
    ROLLING_DAYS.map((days) => [`Son ${days} gün`, { from: addDays(today, 1 - days), to: today }]),
  );
}

/** The usual periods in one pick, or any two dates. */
export function DateRangeFilter({
  range,
  bounded,
  rolling,
  onChange,
}: {
  range: DateRange;
  /** For a report that needs both ends: offers the year to date instead of all dates. */
  bounded?: boolean;
  /** Also offers the last 7, 30 and 90 days. */
  rolling?: boolean;
  onChange: (range: DateRange) => void;
}): ReactNode {
  const today = useToday();
  const periods = { ...(rolling && lastDaysOf(today)), ...periodsAround(today, bounded) };
  const { from = '', to = '' } = range;
  const current = Object.entries(periods).find(([, period]) => period.from === from && period.to === to)?.[0];
  const names = current ? Object.keys(periods) : [...Object.keys(periods), 'Özel aralık'];

  const dateBox = (end: keyof DateRange, label: string): ReactNode => (
    <DateBox
      dense
      aria-label={`${label} tarihi`}
      placeholder={label}
      className="min-w-0 flex-1 sm:w-30 sm:flex-none"
      value={range[end] ?? ''}
      onChange={(date) => (date === '' || isBusinessDate(date)) && onChange({ from, to, [end]: date })}
    />
  );
  return (
    <div className="flex w-full flex-wrap items-center gap-2 sm:w-auto">
      <SelectBox
        dense
        aria-label="Dönem"
        className="w-full sm:w-32"
        choices={names.map((name) => ({ value: name, label: name }))}
        value={current ?? 'Özel aralık'}
        onChange={({ target }) => onChange(periods[target.value] ?? range)}
      />
      {dateBox('from', 'Başlangıç')}
      {dateBox('to', 'Bitiş')}
    </div>
  );
}
