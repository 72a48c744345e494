import type { ProposedLine } from '@ta/contracts';
import { cx, DataTable, isZero, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';

const COLUMNS: Column<ProposedLine, Record<'debit' | 'credit', string>>[] = [
  {
    header: 'Hesap',
    grow: true,
    cell: ({ account, accountName, debit }) => (
      <span title={accountName} className={cx(isZero(debit) && 'pl-3 sm:pl-6')}>
        <span className="mr-2 font-medium tabular-nums">{account}</span>
        {accountName}
      </span>
    ),
  },
  amountColumn('Borç', 'debit'),
  amountColumn('Alacak', 'credit'),
];

export function ProposedLines({ label, lines }: { label: string; lines: ProposedLine[] }): ReactNode {
  return (
    <div className="overflow-hidden rounded-lg border">
      <DataTable label={label} columns={COLUMNS} rows={lines} rowKey={(_, index) => String(index)} />
    </div>
  );
}
