import { reconciliationApi as api, type ReconciliationCheck } from '@ta/contracts';
import { formatMoment, formatMoney } from '@ta/domain';
import { Amount, Badge, Button, Card, cx, Loaded, Notice, useApi, useCan, useCommand, useMe } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';

export function ChecksCard(): ReactNode {
  const request = useApi();
  const { timezone } = useMe().company.settings;
  // It recounts the whole ledger, so its key keeps it out of the refresh that follows every posting.
  const result = useQuery({
    queryKey: ['reconciliation'],
    queryFn: ({ signal }) => request(api.getReconciliation, {}, { signal }),
    staleTime: 0,
    refetchOnWindowFocus: false,
  });
  const checkedAt = result.data && formatMoment(new Date(result.dataUpdatedAt).toISOString(), timezone);

  return (
    <Card
      flush
      title="Defter denetimi"
      description={checkedAt ? `Son denetim: ${checkedAt}` : 'Defter, faturalar ve stok karşılaştırılıyor'}
      actions={
        <Button size="sm" icon={RotateCw} busy={result.isFetching} onClick={() => void result.refetch()}>
          Yeniden denetle
        </Button>
      }
    >
      <Loaded query={result}>
        {({ ok, checks }) => (
          <>
            <Notice tone={ok ? 'good' : 'bad'} className="m-3">
              {ok
                ? `Defterleriniz tutuyor: ${checks.length} denetimin hepsi geçti.`
                : `${checks.filter((check) => !check.ok).length} denetim geçmedi. Ayrıntılar aşağıda.`}
            </Notice>
            <ul aria-label="Denetimler">
              {checks
                .toSorted((a, b) => Number(a.ok) - Number(b.ok))
                .map((check) => (
                  <Check key={check.name} check={check} />
                ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Check({ check }: { check: ReconciliationCheck }): ReactNode {
  const { title, ok, unit, actual } = check;
  const Icon = ok ? CircleCheck : CircleAlert;
  return (
    <li className="flex items-start gap-2.5 border-t px-4 py-1.5 text-table leading-5">
      <Icon aria-hidden className={cx('mt-0.5 size-4 shrink-0', ok ? 'text-good' : 'text-bad')} />
      <div className="min-w-0 flex-1">
        {title}
        {!ok && <Fault check={check} />}
      </div>
      {ok && unit === 'money' && actual && (
        <span className="hidden text-muted sm:block">
          <Amount value={actual} />
        </span>
      )}
      <Badge tone={ok ? 'good' : 'bad'}>{ok ? 'Geçti' : 'Geçmedi'}</Badge>
    </li>
  );
}

function Fault({
  check: { name, unit, expected, actual, problems },
}: {
  check: ReconciliationCheck;
}): ReactNode {
  const retry = useCommand(api.retryParkedEvents);
  const mayRetry = useCan()(api.retryParkedEvents) && name === 'event-streams';
  return (
    <div className="flex flex-col items-start gap-1 pb-1 break-words text-bad">
      {unit === 'money' && expected && actual && expected !== actual && (
        <p>
          Beklenen {formatMoney(expected)}, bulunan {formatMoney(actual)}
        </p>
      )}
      {problems.map((problem, index) => (
        <p key={index}>{problem}</p>
      ))}
      {mayRetry && (
        <Button size="sm" busy={retry.isPending} onClick={() => retry.mutate({})}>
          Yeniden dene
        </Button>
      )}
    </div>
  );
}
