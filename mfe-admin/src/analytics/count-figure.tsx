import { Figure, formatCount } from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface CountFigureProps<T> {
  label: string;
  icon: LucideIcon;
  to?: string;
  query: UseQueryResult<T>;
  count: (data: T) => number;
  hint?: (data: T) => string;
}

export function CountFigure<T>({
  query: { data, isError },
  count,
  hint,
  ...figure
}: CountFigureProps<T>): ReactNode {
  if (data === undefined) return <Figure {...figure} value={undefined} failed={isError} />;
  return <Figure {...figure} value={formatCount(count(data))} hint={hint?.(data)} />;
}
