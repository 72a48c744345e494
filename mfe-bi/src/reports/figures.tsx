import type { DateSpan, Grain } from '@ta/contracts';
import { formatMoney, formatNumber, formatPercent } from '@ta/domain';
import { Blank, cx, isZero } from '@ta/ui';
import { TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';

const DAY = new Intl.DateTimeFormat('tr', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('tr', { month: 'short', year: 'numeric', timeZone: 'UTC' });

export const GRAIN_NAMES: Record<Grain, string> = { day: 'Günlük', week: 'Haftalık', month: 'Aylık' };

export const labelOfSpan = ({ from, to }: DateSpan, grain: Grain): string =>
  (grain === 'month' ? MONTH : DAY).formatRange(new Date(from), new Date(to));

/** Charts draw with floats. Every figure in a table or a headline stays exact. */
export const formatPlotted = (value: number): string => formatMoney(value.toFixed(2));

export const formatCountOf = (count: number, noun: string): string =>
  `${formatNumber(String(count))} ${noun}`;

export function Percent({ value }: { value: string | null }): ReactNode {
  if (value === null) return <Blank />;
  return <span className={cx(value.startsWith('-') && 'text-bad')}>{formatPercent(value)}</span>;
}

/** A rise or a fall against the prior period, told by an arrow and in words as well as by colour. */
export function Change({ value, className }: { value: string | null; className?: string }): ReactNode {
  if (value === null) return <Blank />;
  if (isZero(value)) return <span className="text-muted">%0</span>;
  const hasFallen = value.startsWith('-');
  const Icon = hasFallen ? TrendingDown : TrendingUp;
  return (
    <span
      className={cx(
        'relative font-medium whitespace-nowrap tabular-nums',
        hasFallen ? 'text-bad' : 'text-good',
        className,
      )}
    >
      <Icon aria-hidden className="mr-1 inline size-3.5 align-[-0.15em]" />
      {formatPercent(value.replace('-', ''))}
      <span className="sr-only">{hasFallen ? ' düşüş' : ' artış'}</span>
    </span>
  );
}
