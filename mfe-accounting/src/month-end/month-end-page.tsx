import {
  monthEndApi as api,
  MonthInput,
  YearInput,
  type ClosingCalendar,
  type MonthState,
} from '@ta/contracts';
import { endOfMonth } from '@ta/domain';
import { Loaded, Page, useApi, useApiQuery, useToday, useUrlState } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { EntriesStep } from './entries-step';
import { MonthVerdict } from './month-verdict';
import { PackStep } from './pack-step';
import { ChecksStep, RemindersStep } from './review-steps';
import { YearStrip } from './year-strip';

export function MonthEndPage(): ReactNode {
  const [values, update] = useUrlState();
  const today = useToday();
  const year = YearInput.safeParse(MonthInput.safeParse(values.month).data?.slice(0, 4)).data;
  const asked = year && values.month;
  const query = useApiQuery(api.getClosingCalendar, { query: { year } }, { keepPrevious: true });

  // The address names the month, so that the page stays on it once it is closed and is no longer the next.
  const next = query.isPlaceholderData ? undefined : query.data?.next;
  useEffect(() => {
    if (!asked && next) update({ month: next });
  }, [asked, next, update]);

  return (
    <Page title="Ay sonu" description="Defteri sağlayın, ay sonu fişlerini kaydedin, ayı kapatın">
      <Loaded query={query}>
        {(calendar) => {
          const month = asked ?? calendar.next;
          const period = calendar.months.find((each) => each.month === month);
          const showYear = (other: string): void =>
            update({ month: other === today.slice(0, 4) ? today.slice(0, 7) : `${other}-12` });
          return (
            <>
              <YearStrip calendar={calendar} selected={month} onYear={showYear} />
              {period && <Month key={month} calendar={calendar} period={period} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Month({ calendar, period }: { calendar: ClosingCalendar; period: MonthState }): ReactNode {
  const request = useApi();
  const { month, state } = period;
  const params = { month };
  const entries = useApiQuery(api.getMonthEntries, { params });
  // It recounts the whole ledger, so its key keeps it out of the refresh that follows every posting.
  const review = useQuery({
    queryKey: ['month-review', month],
    queryFn: ({ signal }) => request(api.reviewMonth, { params }, { signal }),
    staleTime: 0,
    refetchOnWindowFocus: false,
  });
  return (
    <>
      <MonthVerdict calendar={calendar} period={period} review={review.data} entries={entries.data} />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <ChecksStep review={review} date={endOfMonth(`${month}-01`)} />
        <div className="flex min-w-0 flex-col gap-4">
          <RemindersStep review={review} />
          <EntriesStep
            month={month}
            isOpen={state === 'open'}
            earlier={calendar.next < month ? calendar.next : null}
            entries={entries}
          />
          <PackStep month={month} isClosed={state === 'closed'} />
        </div>
      </div>
    </>
  );
}
