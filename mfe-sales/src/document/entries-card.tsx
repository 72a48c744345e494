import { ENTRY_KIND_NAMES, ledgerApi, type JournalEntry, type JournalLine } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import { Amount, Card, DataTable, Loaded, TextLink, useApiQuery, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

function accountOf({ account, accountName, vatRate }: JournalLine): ReactNode {
  return (
    <div className="py-1 whitespace-normal">
      <span className="font-medium tabular-nums">{account}</span>{' '}
      <span className="text-muted">
        {accountName} {vatRate && !accountName.endsWith(formatPercent(vatRate)) && formatPercent(vatRate)}
      </span>
    </div>
  );
}

const COLUMNS: Column<JournalLine>[] = [
  { header: 'Hesap', grow: true, cell: accountOf },
  { header: 'Borç', numeric: true, cell: (line) => <Amount plain blankIfZero value={line.debit} /> },
  { header: 'Alacak', numeric: true, cell: (line) => <Amount plain blankIfZero value={line.credit} /> },
];

function Entry({ entry }: { entry: JournalEntry }): ReactNode {
  const kind = ENTRY_KIND_NAMES[entry.kind];
  return (
    <div className="not-first-of-type:border-t">
      <div className="flex justify-between gap-2 border-b px-4 py-2 text-table font-medium">
        {kind}
        <TextLink to={`/modules/accounting/journal-entries/${entry.id}`} className="tabular-nums">
          {entry.number}
        </TextLink>
      </div>
      <DataTable label={`${kind} fişi`} columns={COLUMNS} rows={entry.lines} />
    </div>
  );
}

export function EntriesCard({ documentId }: { documentId: string }): ReactNode {
  const entries = useApiQuery(ledgerApi.listJournalEntries, {
    query: { sourceId: documentId, sort: 'date' },
  });
  return (
    <Card flush title="Muhasebe kayıtları">
      <Loaded query={entries}>
        {({ items }) =>
          items.length > 0 ? (
            items.map((entry) => <Entry key={entry.id} entry={entry} />)
          ) : (
            <p className="p-4 text-table text-muted">Bu belgenin yevmiye fişi yok.</p>
          )
        }
      </Loaded>
    </Card>
  );
}
