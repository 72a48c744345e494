import type { DocumentDetail } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Card, cx, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';
import { pathOfDocument, TYPES } from '../kinds';
import { DocumentStatus } from './document-status';

export function ChainCard({ document }: { document: DocumentDetail }): ReactNode {
  if (document.chain.length < 2) return null;
  return (
    <Card flush title="Belge zinciri">
      <ol aria-label="Belge zinciri" className="divide-y text-table">
        {document.chain.map((link) => {
          const isCurrent = link.id === document.id;
          const title = `${TYPES[link.type].noun} ${link.number ?? 'taslağı'}`;
          return (
            <li
              key={link.id}
              aria-current={isCurrent ? 'page' : undefined}
              className={cx(
                'grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-0.5 px-4 py-2 tabular-nums',
                isCurrent && 'bg-raised shadow-[inset_2px_0_var(--accent)]',
              )}
            >
              <span className="truncate font-medium">
                {isCurrent ? title : <TextLink to={pathOfDocument(link)}>{title}</TextLink>}
              </span>
              <Amount currency={link.currency} value={link.totals.payable} className="text-right" />
              <span className="text-xs text-muted">{formatDate(link.date)}</span>
              <span className="text-right">
                <DocumentStatus document={link} />
              </span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
