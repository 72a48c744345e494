import { Card, cx, EmptyState, Spinner, TONES } from '@ta/ui';
import { ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ALL_CLEAR, useAttention } from './use-attention';

export function AttentionCard(): ReactNode {
  const { concerns, isPending } = useAttention();
  const nothing = isPending ? (
    <Spinner />
  ) : (
    <EmptyState icon={CircleCheck} tone="good" title="Her şey yolunda" description={ALL_CLEAR} />
  );
  return (
    <Card flush title="İlgi bekleyenler">
      {concerns.length === 0 && nothing}
      {concerns.map(({ text, icon: Icon, tone, to }) => (
        <Link
          key={text}
          to={to}
          className="flex items-center gap-3 border-b px-4 py-2.5 text-table -outline-offset-2 hover:bg-hover"
        >
          <span className={cx('flex size-8 shrink-0 items-center justify-center rounded-lg', TONES[tone])}>
            <Icon aria-hidden className="size-4" />
          </span>
          <span className="flex-1 font-medium">{text}</span>
          <ChevronRight aria-hidden className="size-4 text-faint" />
        </Link>
      ))}
    </Card>
  );
}
