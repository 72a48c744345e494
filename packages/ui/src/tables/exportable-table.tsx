import { formatNumber } from '@ta/domain';
import type { ReactNode } from 'react';
import { pagesOf, RowsExport } from '../files/rows-export';
import { DataTable, type DataTableProps } from './data-table';

/** A list whose rows all come at once, with its count and its export beneath. */
export function ExportableTable<Row, Totals = never>(props: DataTableProps<Row, Totals>): ReactNode {
  const { label, columns, rows } = props;
  return (
    <>
      <DataTable {...props} />
      <div className="flex items-center justify-end gap-2 border-t px-3 py-1 print:hidden">
        <span className="text-table text-muted tabular-nums">{formatNumber(String(rows.length))} kayıt</span>
        <RowsExport label={label} columns={columns} readPage={pagesOf(rows)} />
      </div>
    </>
  );
}
