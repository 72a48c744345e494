import type { CheckName, MonthReview } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Button, Loaded } from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckRow, ReminderRow } from './check-row';
import { StepCard, type StepState } from './step-card';

/** The first that matches a check's name takes it. */
const GROUPS: [title: string, names: RegExp][] = [
  ['Faturalar ve KDV', /invoice|vat/],
  ['Cariler ve nakit', /party|open-|cheque|note|cash|money/],
  ['Stok', /stock/],
  ['Defter', /./],
];

const groupOf = (name: CheckName): string => GROUPS.find(([, names]) => names.test(name))?.[0] ?? '';

function stateOf(items: { ok: boolean }[] | undefined, otherwise: StepState): StepState {
  if (!items) return 'waiting';
  return items.every(({ ok }) => ok) ? 'done' : otherwise;
}

export function ChecksStep({
  review,
  date,
}: {
  review: UseQueryResult<MonthReview>;
  date: string;
}): ReactNode {
  return (
    <StepCard
      step={1}
      state={stateOf(review.data?.checks, 'failed')}
      title="Defterin sağlaması"
      description={`${formatDate(date)} itibarıyla; hepsi geçmeden ay kapanmaz`}
      actions={
        <Button size="sm" icon={RotateCw} busy={review.isFetching} onClick={() => void review.refetch()}>
          Yeniden denetle
        </Button>
      }
    >
      <Loaded query={review}>
        {({ checks }) => (
          <div className="divide-y">
            {[...Map.groupBy(checks, ({ name }) => groupOf(name))].map(([title, own]) => (
              <div key={title} className="py-2">
                <h3 className="px-4 py-1 text-xs font-medium text-faint">{title}</h3>
                <ul aria-label={title}>
                  {own.map((check) => (
                    <CheckRow key={check.name} check={check} />
                  ))}
                </ul>
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </StepCard>
  );
}

export function RemindersStep({ review }: { review: UseQueryResult<MonthReview> }): ReactNode {
  return (
    <StepCard
      step={2}
      state={stateOf(review.data?.reminders, 'attention')}
      title="Gözden kaçanlar"
      description="Kapanışı engellemez, ama bakmaya değer"
    >
      <Loaded query={review}>
        {({ reminders }) => (
          <ul aria-label="Gözden kaçanlar" className="py-2">
            {reminders.map((reminder) => (
              <ReminderRow key={reminder.name} reminder={reminder} />
            ))}
          </ul>
        )}
      </Loaded>
    </StepCard>
  );
}
