import type { ImportResult, RowRefusal } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../basics/badge';
import { Amount } from '../basics/figures';

export const countOf = (value: number): string => formatNumber(String(value));

const OUTCOMES = [
  { key: 'created', words: ['Eklenecek', 'Eklendi'], tone: 'text-good' },
  { key: 'updated', words: ['Güncellenecek', 'Güncellendi'], tone: 'text-info' },
  { key: 'unchanged', words: ['Aynı kalacak', 'Aynı kaldı'], tone: 'text-ink' },
  { key: 'refused', words: ['Hatalı', 'Aktarılmadı'], tone: 'text-bad' },
] as const;

export function ImportCounts({ result }: { result: ImportResult }): ReactNode {
  return (
    <div className="space-y-3">
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {OUTCOMES.map(({ key, words, tone }) => (
          <div key={key} className="rounded-lg border px-3 py-2">
            <dt className="text-xs text-muted">{words[result.committed ? 1 : 0]}</dt>
            <dd className={clsx('text-lg font-semibold tabular-nums', result[key] ? tone : 'text-faint')}>
              {countOf(result[key])}
            </dd>
          </div>
        ))}
      </dl>
      {result.totals.length > 0 && (
        <dl className="flex flex-wrap gap-x-6 gap-y-1 text-table">
          {result.totals.map(({ label, amount }) => (
            <div key={label} className="flex gap-2">
              <dt className="text-muted">{label}</dt>
              <dd className="font-medium">
                <Amount value={amount} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

interface RowListProps {
  title: string;
  action?: ReactNode;
  /** How many rows are not listed. */
  more: number;
  rows: { row: number; content: ReactNode }[];
}

function RowList({ title, action, more, rows }: RowListProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title}>
      <div className="mb-2 flex min-h-8 items-center justify-between gap-2">
        <h3 className="text-sm font-semibold">{title}</h3>
        {action}
      </div>
      <ul tabIndex={0} className="max-h-56 divide-y overflow-y-auto rounded-lg border text-table">
        {rows.map(({ row, content }, index) => (
          <li key={index} className="flex gap-3 px-3 py-2">
            <span className="min-w-14 shrink-0 text-muted tabular-nums">{row}. satır</span>
            {content}
          </li>
        ))}
        {more > 0 && <li className="px-3 py-2 text-muted">ve {countOf(more)} satır daha</li>}
      </ul>
    </section>
  );
}

/** `total` counts the refused rows, listed or not. */
export function RefusalList({
  refusals,
  total,
  action,
}: {
  refusals: RowRefusal[];
  total: number;
  action?: ReactNode;
}): ReactNode {
  const rows = refusals.map(({ row, column, message }) => ({
    row,
    content: (
      <span className="min-w-0 break-words">
        {column && <span className="font-medium">{column}: </span>}
        {message}
      </span>
    ),
  }));
  const more = total - new Set(refusals.map(({ row }) => row)).size;
  return <RowList title="Hatalı satırlar" action={action} more={more} rows={rows} />;
}

export function ChangeList({ result: { changes, created, updated } }: { result: ImportResult }): ReactNode {
  const rows = changes.map(({ row, outcome, label, detail }) => ({
    row,
    content: (
      <>
        <span className="min-w-0 flex-1 break-words">
          <span className="mr-2 font-medium">{label}</span> <span className="text-muted">{detail}</span>
        </span>
        {outcome === 'created' ? <Badge tone="good">Yeni</Badge> : <Badge tone="info">Değişiyor</Badge>}
      </>
    ),
  }));
  return <RowList title="Aktarılacaklar" more={created + updated - changes.length} rows={rows} />;
}
