import { clsx } from 'clsx';
import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../basics/button';

export interface BoxLook {
  /** 32 pixels high, for toolbars and table rows. */
  dense?: boolean;
}

// Phones zoom in on a field whose text is under 16 pixels.
const BOX =
  'w-full min-w-0 rounded-lg border border-line-strong bg-field text-base text-ink outline-none transition-colors placeholder:text-faint focus:border-accent focus:ring-2 focus:ring-accent/25 disabled:opacity-60 aria-invalid:border-bad aria-invalid:ring-bad/25';

const boxClass = (dense: boolean | undefined, className: string | undefined): string =>
  clsx(BOX, dense ? 'h-8 px-2 sm:text-table' : 'h-9 px-3 sm:text-sm', className);

export type TextBoxProps = BoxLook & ComponentProps<'input'>;

export function TextBox({ dense, className, ...rest }: TextBoxProps): ReactNode {
  return <input type="text" autoComplete="off" className={boxClass(dense, className)} {...rest} />;
}

export function PasswordBox(props: TextBoxProps): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <div className="relative">
      <TextBox {...props} type={isShown ? 'text' : 'password'} className="pr-10" />
      <IconButton
        icon={isShown ? EyeOff : Eye}
        label={isShown ? 'Şifreyi gizle' : 'Şifreyi göster'}
        onClick={() => setShown(!isShown)}
        className="absolute top-0.5 right-0.5"
      />
    </div>
  );
}

export function TextAreaBox({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} className={clsx(BOX, 'block px-3 py-2 sm:text-sm', className)} {...rest} />;
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

/** Choices from a table of Turkish names. */
export function choicesOf<Value extends string>(names: Record<Value, string>): Choice<Value>[] {
  return (Object.entries(names) as [Value, string][]).map(([value, label]) => ({ value, label }));
}

export type SelectBoxProps = BoxLook & ComponentProps<'select'> & { choices: readonly Choice[] };

export function SelectBox({ choices, dense, className, ...rest }: SelectBoxProps): ReactNode {
  return (
    <div className={clsx('relative', className)}>
      <select className={boxClass(dense, 'appearance-none truncate pr-7')} {...rest}>
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-2 size-4 -translate-y-1/2 text-faint"
      />
    </div>
  );
}

export function Checkbox({
  label,
  className,
  ...rest
}: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={clsx('inline-flex min-h-6 cursor-pointer items-center gap-2 text-sm', className)}>
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...rest} />
      {label}
    </label>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few exclusive choices, all in view. */
export function Segmented<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="inline-flex h-8 max-w-full shrink-0 gap-0.5 overflow-x-auto rounded-lg border bg-canvas p-0.5"
    >
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
          className="rounded-md px-2.5 text-table font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-sm dark:aria-pressed:bg-hover"
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
