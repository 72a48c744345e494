import { MAY_MOVE_IN } from '@ta/contracts';
import { Badge, ButtonLink, Card, cx, useCan } from '@ta/ui';
import { Check, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from './use-first-steps';

export function FirstStepsCard({ steps }: { steps: Step[] }): ReactNode {
  const canMoveIn = useCan()(MAY_MOVE_IN);
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <Card flush>
      <div className="flex flex-wrap items-end justify-between gap-4 border-b bg-linear-to-r from-accent-soft to-surface p-5 sm:p-6">
        <div>
          <h2 className="text-lg font-semibold tracking-tight">İlk adımlar</h2>
          <p className="mt-1 text-sm text-muted">
            İlk faturanıza birkaç dakika kaldı. Siz çalıştıkça satış, kâr ve nakit bu sayfada toplanır.
          </p>
        </div>
        <div className="w-44 text-table text-muted">
          {steps.filter(({ isDone }) => isDone).length} / {steps.length} tamamlandı
          <div aria-hidden className="mt-1.5 flex gap-1">
            {steps.map(({ title, isDone }) => (
              <span
                key={title}
                className={cx('h-1.5 flex-1 rounded-full', isDone ? 'bg-accent' : 'bg-line-strong')}
              />
            ))}
          </div>
        </div>
      </div>
      {canMoveIn && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b bg-raised px-4 py-3 xl:px-5">
          <p className="min-w-0 flex-1 basis-64 text-table text-muted">
            <strong className="font-semibold text-ink">
              Kayıtlarınız Excel'de ya da başka bir programda mı?
            </strong>{' '}
            Carilerinizi, ürünlerinizi, stoğunuzu ve bakiyelerinizi yeniden yazmadan getirin.
          </p>
          <ButtonLink to="/modules/accounting/moving-in" size="sm" icon={FileUp}>
            Excel'den taşının
          </ButtonLink>
        </div>
      )}
      <ol className="grid divide-y xl:grid-cols-5 xl:divide-x xl:divide-y-0">
        {steps.map((step) => {
          const { title, description, action, to, isDone } = step;
          const Icon = isDone ? Check : step.icon;
          return (
            <li key={title} className="flex gap-3 p-4 xl:flex-col xl:p-5">
              <span
                className={cx(
                  'flex size-10 shrink-0 items-center justify-center rounded-xl',
                  isDone ? 'bg-good-soft text-good' : 'bg-accent-soft text-accent',
                )}
              >
                <Icon aria-hidden className="size-5" />
              </span>
              <div className="flex flex-1 flex-col items-start">
                <h3 className="text-sm font-semibold">{title}</h3>
                <p className="mt-1 mb-3 flex-1 text-table text-muted">{description}</p>
                {isDone ? (
                  <span className="flex h-8 items-center">
                    <Badge tone="good">Tamamlandı</Badge>
                  </span>
                ) : (
                  <ButtonLink to={to} size="sm" variant={step === next ? 'primary' : 'secondary'}>
                    {action}
                  </ButtonLink>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
