import type { Leave } from '@ta/contracts';
import { formatDate } from '@ta/domain';

export const spanOf = ({ from, to }: Pick<Leave, 'from' | 'to'>): string =>
  `${formatDate(from)} – ${formatDate(to)}`;
