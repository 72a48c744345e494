import { needsParty, type JournalEntry, type JournalLine } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import { cx, DataTable, isZero, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { accountHref } from '../links';
import { amountColumn } from './ledger-columns';

/** A line's account, with credits indented as in a written journal. */
export function LineAccount({ line, entry }: { line: JournalLine; entry: JournalEntry }): ReactNode {
  const rate = line.vatRate !== null && formatPercent(line.vatRate);
  const details = [
    rate && !line.accountName.endsWith(rate) && rate,
    needsParty(line.account) &&
      line.partyName &&
      !entry.description.includes(line.partyName) &&
      line.partyName,
    line.description !== entry.description && line.description,
  ].filter(Boolean);
  return (
    <span className={cx(isZero(line.debit) && 'pl-3 sm:pl-6')}>
      <Link to={accountHref(line.account)} className="rounded-sm hover:underline">
        <span className="mr-2 font-medium tabular-nums">{line.account}</span>
        {line.accountName}
      </Link>
      {details.length > 0 && <span className="ml-2 text-xs text-faint">{details.join(' · ')}</span>}
    </span>
  );
}

const columnsOf = (entry: JournalEntry): Column<JournalLine, Record<'debit' | 'credit', string>>[] => [
  {
    header: 'Hesap',
    grow: true,
    cell: (line) => <LineAccount line={line} entry={entry} />,
    footer: () => 'Toplam',
  },
  amountColumn('Borç', 'debit'),
  amountColumn('Alacak', 'credit'),
];

export function EntryLines({ entry }: { entry: JournalEntry }): ReactNode {
  const { lines, total } = entry;
  return (
    <DataTable
      label="Fiş satırları"
      columns={columnsOf(entry)}
      rows={lines}
      totals={{ debit: total, credit: total }}
    />
  );
}
