import type { ReactNode } from 'react';

export interface ExportedColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Right-aligned, with tabular digits; in a file, real numbers. */
  numeric?: boolean;
  /** The columns that stand for this one in a file, where it packs several values or holds only buttons. */
  exported?: readonly ExportedColumn<Row>[];
}

export const exportedColumns = <Row>(columns: readonly ExportedColumn<Row>[]): ExportedColumn<Row>[] =>
  columns.flatMap((column) => column.exported ?? column);
