import { countsApi, MAY_MOVE_STOCK, type CountSheet } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, ButtonLink, Card, formatCount, Loaded, Page, useApiQuery, useCan } from '@ta/ui';
import { ArrowLeftRight } from 'lucide-react';
import { useReducer, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { COUNTS, LEDGER } from '../paths';
import { CountActions } from './count-actions';
import { CountBadge } from './count-badge';
import { CountLines } from './count-lines';
import { ScanBar } from './scan-bar';
import { UnsavedContext } from './use-unsaved';

export function CountPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(countsApi.getCount, { params: { id } })}>
      {(count) => <Sheet key={count.id} count={count} />}
    </Loaded>
  );
}

function Sheet({ count }: { count: CountSheet }): ReactNode {
  const mayMove = useCan()(MAY_MOVE_STOCK);
  const [unsaved, reportUnsaved] = useReducer((total: number, change: 1 | -1) => total + change, 0);
  const isEditable = mayMove && count.status === 'open';
  const when = count.asOf ? `${formatDate(count.asOf)} gün sonu itibarıyla` : formatDate(count.date);
  const moves = mayMove && count.status === 'posted' && count.differingCount > 0 && (
    <ButtonLink icon={ArrowLeftRight} to={`${LEDGER}?sourceId=${count.id}`}>
      Hareketleri
    </ButtonLink>
  );

  return (
    <Page
      title={`${count.warehouseName} sayımı`}
      badge={<CountBadge status={count.status} />}
      description={[count.number, when, count.note].filter(Boolean).join(' · ')}
      back={{ to: COUNTS, label: 'Sayımlar' }}
      actions={isEditable ? <CountActions count={count} hasUnsaved={unsaved > 0} /> : moves}
    >
      <Progress count={count} />
      <UnsavedContext value={reportUnsaved}>
        {isEditable && <ScanBar countId={count.id} />}
        <CountLines countId={count.id} isEditable={isEditable} />
      </UnsavedContext>
    </Page>
  );
}

/** One low strip instead of a row of figures, so that a phone still shows lines. */
function Progress({ count }: { count: CountSheet }): ReactNode {
  const figures: [string, ReactNode][] = [
    ['Sayılan ürün', `${formatCount(count.countedCount)} / ${formatCount(count.lineCount)}`],
    ['Sayım fazlası', <Amount key="surplus" value={count.surplus} />],
    ['Sayım eksiği', <Amount key="shortage" value={count.shortage} />],
  ];
  return (
    <Card flush>
      <dl className="grid grid-cols-3 gap-3 px-4 py-3">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-sm font-semibold tabular-nums sm:text-lg">{value}</dd>
          </div>
        ))}
      </dl>
      <div aria-hidden className="h-1 bg-hover">
        <div
          className="h-full bg-accent transition-[width]"
          style={{ width: `${(count.countedCount / (count.lineCount || 1)) * 100}%` }}
        />
      </div>
    </Card>
  );
}
