import { COUNT_STATUS_NAMES, type CountStatus } from '@ta/contracts';
import { Badge, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';

const TONES: Record<CountStatus, Tone> = { open: 'info', posted: 'good', cancelled: 'neutral' };

export function CountBadge({ status }: { status: CountStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{COUNT_STATUS_NAMES[status]}</Badge>;
}
