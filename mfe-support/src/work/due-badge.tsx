import { formatDate } from '@ta/domain';
import { Badge, useToday } from '@ta/ui';
import type { ReactNode } from 'react';

export function DueBadge({ date, isDone }: { date: string; isDone: boolean }): ReactNode {
  const today = useToday();
  if (isDone || date > today) return <Badge>{formatDate(date)}</Badge>;
  return date === today ? (
    <Badge tone="warn">Bugün</Badge>
  ) : (
    <Badge tone="bad">Gecikti · {formatDate(date)}</Badge>
  );
}
