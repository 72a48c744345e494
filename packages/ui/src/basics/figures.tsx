import { formatMoneyIn, formatNumber, type CurrencyCode } from '@ta/domain';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { NOT_EXPORTED } from '../files/read-cell';

export const isZero = (decimal: string): boolean => !/[1-9]/.test(decimal);

/** Stands where there is no value. */
export function Blank(): ReactNode {
  return (
    <span {...NOT_EXPORTED} className="text-faint">
      —
    </span>
  );
}

interface AmountProps {
  value: string;
  currency?: CurrencyCode;
  /** Leaves out ₺, for ledger columns. */
  plain?: boolean;
  blankIfZero?: boolean;
  className?: string;
}

export function Amount({
  value,
  currency = 'TRY',
  plain = false,
  blankIfZero = false,
  className,
}: AmountProps): ReactNode {
  if (blankIfZero && isZero(value)) return <Blank />;
  return (
    <span className={clsx('whitespace-nowrap tabular-nums', className)}>
      {plain ? formatNumber(value, 2) : formatMoneyIn(currency, value)}
    </span>
  );
}

/** A debit-positive balance as accountants write it: unsigned, with B (borç) or A (alacak). */
export function Balance({ value, plain }: { value: string; plain?: boolean }): ReactNode {
  const [letter, title] = value.startsWith('-') ? ['A', 'Alacak bakiyesi'] : ['B', 'Borç bakiyesi'];
  return (
    <span className="whitespace-nowrap" data-export={formatNumber(value, 2)}>
      <Amount value={value.replace('-', '')} plain={plain} />
      <abbr
        title={isZero(value) ? undefined : title}
        className="ml-1 inline-block w-2.5 text-xs font-medium text-faint no-underline"
      >
        {isZero(value) ? '' : letter}
      </abbr>
    </span>
  );
}

interface FigureProps {
  label: string;
  /** Undefined while it loads. */
  value: ReactNode;
  /** A figure that could not be loaded says so; it is never shown as zero. */
  failed?: boolean;
  hint?: ReactNode;
  icon?: LucideIcon;
  /** Opens the rows behind the figure. */
  to?: string;
}

/** One headline number on a card. */
export function Figure({ label, value, failed = false, hint, icon: Icon, to }: FigureProps): ReactNode {
  const frame = '@container block h-full min-w-0 rounded-xl border bg-surface p-3.5 shadow-card sm:p-4';
  const content = (
    <>
      <span className="flex items-center justify-between gap-2 text-table font-medium text-muted">
        {label}
        {Icon && <Icon aria-hidden className="size-4 shrink-0 text-faint" />}
      </span>
      <span className="mt-2 flex min-h-8 items-center text-lg font-semibold tracking-tight tabular-nums @min-[9.5rem]:text-xl @min-[11.5rem]:text-2xl">
        {failed ? (
          <span className="text-sm font-medium tracking-normal text-bad">Yüklenemedi</span>
        ) : (
          (value ?? (
            <span
              role="status"
              aria-label="Yükleniyor"
              className="h-6 w-28 animate-pulse rounded-md bg-hover"
            />
          ))
        )}
      </span>
      <span className="mt-0.5 block min-h-4 text-xs text-faint">{!failed && hint}</span>
    </>
  );
  return to ? (
    <Link to={to} className={clsx(frame, 'transition-colors hover:border-line-strong')}>
      {content}
    </Link>
  ) : (
    <div className={frame}>{content}</div>
  );
}

export function FigureRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {children}
    </div>
  );
}
