import { formatDate, isBusinessDate, parseTurkishDate } from '@ta/domain';
import { clsx } from 'clsx';
import { CalendarDays } from 'lucide-react';
import { Popover } from 'radix-ui';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { usePortal, useToday } from '../data/environment';
import { Spinner } from '../layout/states';
import { FLOATING_PANEL } from '../overlays/menu';
import { TextBox, type TextBoxProps } from './inputs';

const Calendar = lazy(() => import('./calendar'));

export interface DateBoxProps extends Omit<TextBoxProps, 'value' | 'onChange'> {
  /** `YYYY-MM-DD`. Text that is not a date is passed on as typed, for validation to name. */
  value: string;
  /** Called when the box is left or Enter is pressed, since half a date reads as another date. */
  onChange: (value: string) => void;
}

/** Reads `31.12.2026`, `3112`, `31` and `+30`, and has a calendar for the mouse. */
export function DateBox({
  value,
  onChange,
  className,
  onBlur,
  onFocus,
  onKeyDown,
  ...rest
}: DateBoxProps): ReactNode {
  const today = useToday();
  const frame = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [isPicking, setPicking] = useState(false);
  const date = isBusinessDate(value) ? value : null;

  function accept(): void {
    if (typed !== null) onChange(parseTurkishDate(typed, today) ?? typed.trim());
    setTyped(null);
  }

  return (
    <Popover.Root open={isPicking} onOpenChange={setPicking}>
      <div ref={frame} className={clsx('relative', className)}>
        <TextBox
          placeholder="gg.aa.yyyy"
          inputMode="decimal"
          {...rest}
          className="pr-8 tabular-nums"
          value={typed ?? (date ? formatDate(date) : value)}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={(event) => {
            event.target.select();
            onFocus?.(event);
          }}
          onBlur={(event) => {
            accept();
            onBlur?.(event);
          }}
          onKeyDown={(event) => {
            if (event.key === 'Enter') accept();
            if (event.key === 'ArrowDown' && event.altKey) setPicking(true);
            onKeyDown?.(event);
          }}
        />
        <Popover.Trigger
          tabIndex={-1}
          disabled={rest.disabled}
          aria-label="Takvimi aç"
          className="absolute inset-y-0 right-0 flex w-8 items-center justify-center text-faint hover:text-ink"
        >
          <CalendarDays aria-hidden className="size-4" />
        </Popover.Trigger>
      </div>
      <Popover.Portal container={usePortal()}>
        <Popover.Content
          aria-label="Takvim"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className={FLOATING_PANEL}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) frame.current?.querySelector('input')?.focus();
          }}
        >
          <Suspense fallback={<Spinner className="size-72" />}>
            <Calendar
              selected={date}
              today={today}
              onPick={(picked) => {
                onChange(picked);
                setPicking(false);
              }}
            />
          </Suspense>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
