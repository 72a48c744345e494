import type { JournalEntry, JournalLine } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import { cx, DataTable, isZero, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { accountHref } from '../links';
import { amountColumn } from './ledger-columns';

/** A line's account, with credits indented as in a written journal. */
export function LineAccount({ line }: { line: JournalLine }): ReactNode {
  return (
    <span className={cx(isZero(line.debit) && 'pl-3 sm:pl-6')}>
      <Link to={accountHref(line.account)} className="rounded-sm hover:underline">
        <span className="mr-2 font-medium tabular-nums">{line.account}</span>
        {line.accountName}
      </Link>
      {line.vatRate !== null && (
        <span className="ml-2 text-xs text-faint">{formatPercent(line.vatRate)}</span>
      )}
    </span>
  );
}

const COLUMNS: Column<JournalLine, Record<'debit' | 'credit', string>>[] = [
  { header: 'Hesap', grow: true, cell: (line) => <LineAccount line={line} />, footer: () => 'Toplam' },
  amountColumn('Borç', 'debit'),
  amountColumn('Alacak', 'credit'),
];

export function EntryLines({ entry: { lines, total } }: { entry: JournalEntry }): ReactNode {
  return (
    <DataTable
      label="Fiş satırları"
      columns={COLUMNS}
      rows={lines}
      totals={{ debit: total, credit: total }}
    />
  );
}
