import { leaveApi } from '@ta/contracts';
import { formatDate, formatMonth, monthOf, startOfMonth, weekdayOf } from '@ta/domain';
import { Card, CheckboxField, cx, DateField, IconButton, Loaded, useApiQuery, useToday } from '@ta/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormButton } from '../forms/route-form';

const WEEKDAYS = ['Pzt', 'Sal', 'Çar', 'Per', 'Cum', 'Cmt', 'Paz'];

const initialsOf = (name: string): string =>
  name
    .split(/\s+/, 3)
    .map(([letter]) => letter)
    .join('');

function WorkCalendarButton(): ReactNode {
  const { data } = useApiQuery(leaveApi.getWorkCalendar, {});
  if (!data) return null;
  const { restsOnSaturday, feasts, version } = data;
  const hint = `Kayıtlı: ${feasts.map(({ ramadan }) => formatDate(ramadan)).join(', ')}`;
  return (
    <FormButton
      small
      label="Çalışma takvimi"
      route={leaveApi.changeWorkCalendar}
      values={{ restsOnSaturday, feasts: feasts.at(-1), version }}
    >
      <DateField name="feasts.ramadan" label="Ramazan Bayramı'nın ilk günü" hint={hint} />
      <DateField
        name="feasts.sacrifice"
        label="Kurban Bayramı'nın ilk günü"
        hint="Girilen yıl eklenir ya da düzeltilir"
      />
      <CheckboxField name="restsOnSaturday" label="Cumartesi izinden sayılmaz" />
    </FormButton>
  );
}

export function TeamCalendar(): ReactNode {
  const today = useToday();
  const [first, setFirst] = useState(startOfMonth(today));
  const query = useApiQuery(leaveApi.getLeaveCalendar, { query: { month: monthOf(first) } });
  return (
    <Card
      title={formatMonth(first)}
      actions={
        <>
          <IconButton
            icon={ChevronLeft}
            label="Önceki ay"
            onClick={() => setFirst(startOfMonth(first, -1))}
          />
          <IconButton
            icon={ChevronRight}
            label="Sonraki ay"
            onClick={() => setFirst(startOfMonth(first, 1))}
          />
          <WorkCalendarButton />
        </>
      }
    >
      <Loaded query={query}>
        {({ days, absences }) => (
          <div className="grid grid-cols-7 gap-1 text-xs text-muted">
            {WEEKDAYS.map((name) => (
              <div key={name} className="px-1 font-medium">
                {name}
              </div>
            ))}
            {days.map(({ date, isOff, holiday }) => (
              <div
                key={date}
                style={{ gridColumnStart: weekdayOf(date) + 1 }}
                className={cx(
                  'min-h-14 space-y-0.5 rounded-md border p-0.5 sm:p-1',
                  date === today ? 'border-accent' : 'border-line',
                  isOff && 'bg-hover',
                )}
              >
                <p className="truncate" title={holiday ?? undefined}>
                  {Number(date.slice(8))} {holiday}
                </p>
                {absences
                  .filter(({ from, to }) => from <= date && date <= to)
                  .map(({ id, employeeName, status }) => (
                    <p
                      key={id}
                      title={employeeName}
                      className={cx(
                        'truncate rounded-sm text-center sm:px-1 sm:text-left',
                        status === 'pending' ? 'bg-warn-soft text-warn' : 'bg-accent-soft text-accent',
                      )}
                    >
                      <span aria-hidden className="sm:hidden">
                        {initialsOf(employeeName)}
                      </span>
                      <span className="max-sm:sr-only">
                        {employeeName}
                        {status === 'pending' && ' (bekliyor)'}
                      </span>
                    </p>
                  ))}
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
