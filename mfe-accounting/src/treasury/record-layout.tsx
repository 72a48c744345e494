import { ENTRY_KIND_NAMES, ledgerApi, MAX_PAGE_SIZE, MAY_SEE_BOOKS } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Card, Loaded, TextLink, useApiQuery, useCan } from '@ta/ui';
import type { ReactNode } from 'react';
import { EntryLines } from '../journal/entry-lines';
import { entryHref } from '../links';

/** A record's facts beside its journal entries. */
export function RecordLayout({
  id,
  side,
  children,
}: {
  id: string;
  side: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const seesBooks = useCan()(MAY_SEE_BOOKS);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)]">
      <div className="flex min-w-0 flex-col gap-4">{side}</div>
      <div className="flex min-w-0 flex-col gap-4">
        {children}
        {seesBooks && <Entries sourceId={id} />}
      </div>
    </div>
  );
}

function Entries({ sourceId }: { sourceId: string }): ReactNode {
  const query = { sourceId, sort: 'date', limit: MAX_PAGE_SIZE } as const;
  return (
    <Loaded query={useApiQuery(ledgerApi.listJournalEntries, { query })}>
      {({ items }) =>
        items.map((entry) => (
          <Card
            key={entry.id}
            flush
            title="Yevmiye fişi"
            description={`${ENTRY_KIND_NAMES[entry.kind]} · ${formatDate(entry.date)}`}
            actions={<TextLink to={entryHref(entry.id)}>{entry.number}</TextLink>}
          >
            <EntryLines entry={entry} />
          </Card>
        ))
      }
    </Loaded>
  );
}
