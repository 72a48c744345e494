import { Amount, Card, cx, EmptyState, Notice, RetryButton, Spinner, TextLink } from '@ta/ui';
import { ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CONTROL_CENTRE } from '../paths';
import { useAttention, type Attention, type Finding } from './use-attention';

const PANEL_ROWS = 6;

const TILES = { bad: 'bg-bad-soft text-bad', warn: 'bg-warn-soft text-warn', info: 'bg-info-soft text-info' };

export function FindingIcon({ finding: { icon: Icon, tone } }: { finding: Finding }): ReactNode {
  return (
    <span className={cx('flex size-9 shrink-0 items-center justify-center rounded-lg', TILES[tone])}>
      <Icon aria-hidden className="size-4" />
    </span>
  );
}

/** A check that failed is named, and never counted as in order. */
export function AttentionState({ attention }: { attention: Attention }): ReactNode {
  const { isPending, findings, failed, retry } = attention;
  if (failed.length > 0)
    return (
      <Notice tone="warn" className="m-3" action={<RetryButton onRetry={retry} />}>
        Kontrol edilemedi: {failed.join(', ')}
      </Notice>
    );
  if (isPending) return <Spinner />;
  return (
    findings.length === 0 && (
      <EmptyState
        icon={CircleCheck}
        title="Her şey yolunda"
        description="Bugün ilgilenmeniz gereken bir konu yok."
      />
    )
  );
}

export function AttentionPanel(): ReactNode {
  const attention = useAttention();
  const { findings } = attention;
  return (
    <Card
      flush
      title="Bugün ilgilenilecekler"
      description="Önem sırasıyla"
      className="h-full"
      actions={
        <TextLink to={CONTROL_CENTRE}>
          {findings.length > PANEL_ROWS ? `Tümü (${findings.length})` : 'Tümü'}
        </TextLink>
      }
    >
      <ul className="divide-y text-table">
        {findings.slice(0, PANEL_ROWS).map((finding) => (
          <li key={finding.subject}>
            <Link
              to={finding.href}
              className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-hover"
            >
              <FindingIcon finding={finding} />
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{finding.title}</span>
                <span className="block truncate text-muted">
                  {finding.amount ? (
                    <Amount value={finding.amount} />
                  ) : (
                    finding.examples.map(({ name }) => name).join(', ')
                  )}
                </span>
              </span>
              <ChevronRight aria-hidden className="size-4 shrink-0 text-faint" />
            </Link>
          </li>
        ))}
      </ul>
      <AttentionState attention={attention} />
    </Card>
  );
}
