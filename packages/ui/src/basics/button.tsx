import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import { NOT_EXPORTED } from '../files/read-cell';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:bg-accent-hover',
  secondary: 'border border-line-strong bg-surface text-ink hover:bg-hover',
  ghost: 'text-muted hover:bg-hover hover:text-ink',
  danger: 'border border-bad/40 bg-bad-soft text-bad hover:border-bad',
};

const SIZES = {
  sm: 'h-8 gap-1.5 px-2.5 text-table',
  md: 'h-9 gap-2 px-3.5 text-sm',
  lg: 'h-11 gap-2 px-5 text-sm',
};

const BASE =
  'inline-flex shrink-0 items-center justify-center rounded-lg font-medium whitespace-nowrap transition-colors disabled:opacity-55';

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  busy = false,
  disabled,
  className,
  children,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      {...NOT_EXPORTED}
      disabled={busy || disabled}
      className={clsx(BASE, VARIANTS[variant], SIZES[size], className)}
      {...rest}
    >
      {busy ? (
        <LoaderCircle aria-hidden className="size-4 animate-spin" />
      ) : (
        Icon && <Icon aria-hidden className="size-4" />
      )}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactNode {
  return (
    <Link {...NOT_EXPORTED} className={clsx(BASE, VARIANTS[variant], SIZES[size], className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, VARIANTS.ghost, 'size-8', className)}
      {...rest}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}

export function TextLink({ className, ...rest }: LinkProps): ReactNode {
  return (
    <Link
      className={clsx('rounded-sm font-medium text-accent underline-offset-2 hover:underline', className)}
      {...rest}
    />
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border bg-raised px-1.5 py-0.5 font-sans text-[0.6875rem] font-medium text-muted">
      {children}
    </kbd>
  );
}
