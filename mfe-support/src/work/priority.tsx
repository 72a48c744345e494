import { PRIORITY_NAMES, type Priority } from '@ta/contracts';
import { Badge, choicesOf, type ListFilter, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const TONES: Record<Priority, Tone> = { low: 'neutral', normal: 'neutral', high: 'warn', urgent: 'bad' };

export const PRIORITIES = choicesOf(PRIORITY_NAMES);
export const PRIORITY_FILTER: ListFilter = {
  name: 'priority',
  label: 'Öncelik',
  all: 'Tüm öncelikler',
  choices: PRIORITIES,
};

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  return <Badge tone={TONES[priority]}>{PRIORITY_NAMES[priority]}</Badge>;
}
