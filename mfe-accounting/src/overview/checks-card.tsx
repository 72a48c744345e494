import { reconciliationApi as api } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Button, Card, Loaded, Notice, useApi, useMe } from '@ta/ui';
import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckRow } from '../month-end/check-row';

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
            <ul aria-label="Denetimler" className="pb-2">
              {checks
                .toSorted((a, b) => Number(a.ok) - Number(b.ok))
                .map((check) => (
                  <CheckRow key={check.name} check={check} />
                ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}
