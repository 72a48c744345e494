import { formatNumber, parseTurkishNumber } from '@ta/domain';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { TextBox, type TextBoxProps } from './inputs';

export interface NumberBoxProps extends Omit<TextBoxProps, 'value' | 'onChange'> {
  /** A decimal string. Text that is not a number is passed on as typed, for validation to name. */
  value: string;
  onChange: (value: string) => void;
  /** Decimals always shown: 2 for money. */
  decimals?: number;
  /** A unit inside the box: ₺, %, gün. */
  suffix?: string;
}

const read = (typed: string): string => parseTurkishNumber(typed) ?? typed.trim();

/** Reads and shows `1.234,56`. What is typed stays as typed until the box is left. */
export function NumberBox({
  value,
  onChange,
  decimals = 0,
  suffix,
  className,
  onBlur,
  onFocus,
  ...rest
}: NumberBoxProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const formatted = /^-?\d+(\.\d+)?$/.test(value) ? formatNumber(value, decimals) : value;

  return (
    <div className={clsx('relative', className)}>
      <TextBox
        inputMode="decimal"
        {...rest}
        className={clsx('text-right tabular-nums', suffix && (suffix.length > 1 ? 'pr-12' : 'pr-7'))}
        value={typed !== null && read(typed) === value ? typed : formatted}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(read(target.value));
        }}
        onFocus={(event) => {
          event.target.select();
          onFocus?.(event);
        }}
        onBlur={(event) => {
          setTyped(null);
          onBlur?.(event);
        }}
      />
      {suffix && (
        <span
          aria-hidden
          className="pointer-events-none absolute inset-y-0 right-2.5 flex items-center text-table text-faint"
        >
          {suffix}
        </span>
      )}
    </div>
  );
}
