import { cx, NOTICE_ICONS, type NoticeTone } from '@ta/ui';
import type { ReactNode } from 'react';
import { createStore, useStore } from './store';

const TOAST_MS = 3000;
const MAX_TOASTS = 3;
const ICON_COLOURS: Record<NoticeTone, string> = {
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
  info: 'text-info',
};

const toasts = createStore<{ id: number; message: string; tone: NoticeTone }[]>([]);
let lastId = 0;

export function toast(message: string, tone: NoticeTone = 'good'): void {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, message, tone }].slice(-MAX_TOASTS));
  // A refusal takes longer to read than a confirmation.
  setTimeout(
    () => toasts.set(toasts.get().filter((shown) => shown.id !== id)),
    tone === 'bad' ? TOAST_MS * 2 : TOAST_MS,
  );
}

export function Toasts(): ReactNode {
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-4 z-60 flex flex-col items-center gap-2 print:hidden"
    >
      {useStore(toasts).map(({ id, message, tone }) => {
        const Icon = NOTICE_ICONS[tone];
        return (
          <p
            key={id}
            className="flex max-w-lg animate-appear items-start gap-2.5 rounded-xl border border-line-strong bg-raised px-4 py-3 text-sm font-medium shadow-float"
          >
            <Icon aria-hidden className={cx('mt-0.5 size-4 shrink-0', ICON_COLOURS[tone])} />
            {message}
          </p>
        );
      })}
    </div>
  );
}
