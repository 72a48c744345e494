import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES } from './badge';

export const NOTICE_ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert, info: Info };

export type NoticeTone = keyof typeof NOTICE_ICONS;

interface NoticeProps {
  tone: NoticeTone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone, action, className, children }: NoticeProps): ReactNode {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx('flex items-start gap-2.5 rounded-lg px-3 py-2.5 text-sm', TONES[tone], className)}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 break-words">{children}</div>
      {action}
    </div>
  );
}
