import { WORK_ORDER_STATUS_NAMES, type WorkOrderStatus } from '@ta/contracts';
import { Badge, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const STATUS_TONES: Record<WorkOrderStatus, Tone> = {
  planned: 'neutral',
  started: 'info',
  'part-done': 'warn',
  done: 'good',
  cancelled: 'bad',
};

export function StatusBadge({ status }: { status: WorkOrderStatus }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{WORK_ORDER_STATUS_NAMES[status]}</Badge>;
}
