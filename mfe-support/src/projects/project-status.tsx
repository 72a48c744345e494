import { PROJECT_STATUS_NAMES, type ProjectStatus } from '@ta/contracts';
import { Badge, choicesOf, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const TONES: Record<ProjectStatus, Tone> = {
  active: 'info',
  paused: 'warn',
  completed: 'good',
  cancelled: 'neutral',
};

export const PROJECT_STATUSES = choicesOf(PROJECT_STATUS_NAMES);

export function ProjectStatusBadge({ status }: { status: ProjectStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{PROJECT_STATUS_NAMES[status]}</Badge>;
}
