import type { ClosingCalendar, MonthState } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import { cx, IconButton, useToday } from '@ta/ui';
import {
  ChevronLeft,
  ChevronRight,
  Circle,
  CircleDot,
  Flag,
  Lock,
  Minus,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { monthEndHref, yearEndHref } from './links';

const FIRST_YEAR = 2000;

interface Look {
  icon: LucideIcon;
  word: string;
  colour: string;
}

const CLOSED: Look = { icon: Lock, word: 'kapalı', colour: 'text-good' };

function lookOf({ state, hasPostings }: MonthState): Look {
  if (state === 'closed') return CLOSED;
  if (state === 'future') return { icon: Minus, word: 'başlamadı', colour: 'text-faint' };
  return hasPostings
    ? { icon: CircleDot, word: 'açık', colour: 'text-warn' }
    : { icon: Circle, word: 'kayıt yok', colour: 'text-faint' };
}

interface StripProps {
  calendar: ClosingCalendar;
  /** A month, or the year itself. */
  selected: string;
  onYear: (year: string) => void;
}

/** The year at a glance: which months are closed, and the way to each. */
export function YearStrip({
  calendar: { year, months, isYearClosed },
  selected,
  onYear,
}: StripProps): ReactNode {
  const step = (by: number) => () => onYear(String(Number(year) + by));
  const thisYear = useToday().slice(0, 4);
  return (
    <nav
      aria-label="Dönemler"
      className="flex flex-col items-center gap-1 rounded-xl border bg-surface p-1.5 shadow-card lg:flex-row lg:gap-2"
    >
      <div className="flex items-center">
        <IconButton
          icon={ChevronLeft}
          label="Önceki yıl"
          disabled={Number(year) <= FIRST_YEAR}
          onClick={step(-1)}
        />
        <span className="px-1 text-sm font-semibold tabular-nums">{year}</span>
        <IconButton icon={ChevronRight} label="Sonraki yıl" disabled={year >= thisYear} onClick={step(1)} />
      </div>
      <ol className="grid w-full grid-cols-7 gap-1 sm:grid-cols-14">
        {months.map((each) => (
          <Tile
            key={each.month}
            to={each.state === 'future' ? null : monthEndHref(each.month)}
            name={formatMonth(each.month)}
            label={formatMonth(each.month).slice(0, 3)}
            look={lookOf(each)}
            isSelected={each.month === selected}
          />
        ))}
        <Tile
          wide
          to={yearEndHref(year)}
          name={`${year} yıl sonu`}
          label="Yıl sonu"
          look={isYearClosed ? CLOSED : { icon: Flag, word: 'açık', colour: 'text-faint' }}
          isSelected={year === selected}
        />
      </ol>
    </nav>
  );
}

interface TileProps {
  to: string | null;
  name: string;
  label: string;
  look: Look;
  isSelected: boolean;
  wide?: boolean;
}

function Tile({
  to,
  name,
  label,
  look: { icon: Icon, word, colour },
  isSelected,
  wide,
}: TileProps): ReactNode {
  const frame = 'flex h-12 flex-col items-center justify-center gap-1 rounded-lg text-xs font-medium';
  const content = (
    <>
      {label}
      <Icon aria-hidden className={cx('size-3.5', colour)} />
    </>
  );
  return (
    <li className={cx(wide && 'col-span-2')}>
      {to ? (
        <Link
          to={to}
          title={`${name}: ${word}`}
          aria-label={`${name}: ${word}`}
          aria-current={isSelected ? 'page' : undefined}
          className={cx(
            frame,
            'transition-colors',
            isSelected ? 'bg-accent-soft text-accent ring-1 ring-accent ring-inset' : 'hover:bg-hover',
          )}
        >
          {content}
        </Link>
      ) : (
        <span className={cx(frame, 'text-faint')}>{content}</span>
      )}
    </li>
  );
}
