import { monthEndApi } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import { ButtonLink, Card, Loaded, useApiQuery } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthEndHref } from '../month-end/links';

export function MonthLockCard(): ReactNode {
  return (
    <Card title="Ay sonu" description="Kapatılan aya hiçbir modülden kayıt girilemez">
      <Loaded query={useApiQuery(monthEndApi.getClosingCalendar, {})}>
        {({ lockedThrough, next }) => (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-sm font-medium">
              {lockedThrough ? `${formatMonth(lockedThrough)} ve öncesi kapalı` : 'Henüz kapatılan ay yok'}
            </p>
            <ButtonLink size="sm" icon={CalendarCheck} to={monthEndHref(next)}>
              {formatMonth(next)} kapanışı
            </ButtonLink>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
