import type { DocumentDetail } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Card, useMe } from '@ta/ui';
import type { ReactNode } from 'react';

export function HistoryCard({ history }: Pick<DocumentDetail, 'history'>): ReactNode {
  const { timezone } = useMe().company.settings;
  if (history.length === 0) return null;
  return (
    <Card title="Geçmiş">
      <ol aria-label="Geçmiş" className="flex flex-col gap-3 text-table">
        {history.toReversed().map(({ at, actor, summary }, index) => (
          <li key={index} className="break-words">
            {summary}
            <div className="text-xs text-muted tabular-nums">
              {formatMoment(at, timezone)} · {actor ?? 'Sistem'}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
