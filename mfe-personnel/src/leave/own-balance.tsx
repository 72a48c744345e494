import { leaveApi } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import { Figure, FigureRow, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

export function OwnBalance({ id }: { id: string }): ReactNode {
  const { data, isError } = useApiQuery(leaveApi.getLeaveBalance, { params: { id } });
  const days = (name: 'remaining' | 'used' | 'pending'): string | undefined =>
    data && `${formatNumber(data[name])} gün`;
  const next = data?.next && `${formatDate(data.next.date)}: +${data.next.days} gün`;
  return (
    <FigureRow>
      <Figure label="Kalan yıllık izniniz" value={days('remaining')} failed={isError} hint={next} />
      <Figure
        label="Kullandığınız"
        value={days('used')}
        failed={isError}
        hint={data && `${days('pending')} onay bekliyor`}
      />
    </FigureRow>
  );
}
