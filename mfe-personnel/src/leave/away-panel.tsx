import { leaveApi } from '@ta/contracts';
import { monthOf } from '@ta/domain';
import { Card, Facts, Loaded, TextLink, useApiQuery, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { spanOf } from './span';

export function AwayPanel(): ReactNode {
  return (
    <Card title="Bu ay izinde" actions={<TextLink to="/employees/leave">Tüm izinler</TextLink>}>
      <Loaded query={useApiQuery(leaveApi.getLeaveCalendar, { query: { month: monthOf(useToday()) } })}>
        {({ absences }) => {
          const byName = Map.groupBy(
            absences.filter(({ status }) => status === 'approved'),
            ({ employeeName }) => employeeName,
          );
          return byName.size === 0 ? (
            <p className="text-table text-muted">Bu ay izinli kimse yok.</p>
          ) : (
            <Facts facts={[...byName].map(([name, spans]) => [name, spans.map(spanOf).join('\n')])} />
          );
        }}
      </Loaded>
    </Card>
  );
}
