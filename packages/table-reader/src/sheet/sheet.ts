import type { Cell, Column, ColumnKind, RowProblem } from '../table';

export interface SheetField {
  key: string;
  kind: ColumnKind;
  /** The headers that mean it, the surest first. */
  headers: readonly string[];
}

export interface SheetRequest {
  name: string;
  bytes: Uint8Array;
  fields: readonly SheetField[];
  /** Headers by field, where the user chose; null leaves a field unread. */
  mapping?: Record<string, string | null>;
  /** Without `mapping`, the first of these whose headers are just the table's holds. */
  remembered?: { headers: string[]; mapping: Record<string, string | null> }[];
  sheet?: string;
  /** A sheet that is never data, such as a template's instructions. */
  ignoredSheet?: string;
  maxRows: number;
  /** Also gives the values of the columns that no field reads, and the cells of rows with a problem. */
  keepsAll?: boolean;
}

/** One table of a file, with its columns matched to the fields that the caller wants. */
export interface Sheet {
  layout: {
    sheets: string[];
    sheet: string | null;
    columns: { header: string; samples: string[] }[];
    mapping: Record<string, string | null>;
  };
  lines: number[];
  columns: Column[];
  /** In the columns that are read, or of a whole row. */
  problems: RowProblem[];
  notes: string[];
  /** By line: the cells, as written, of each row with a problem. */
  written: Map<number, Cell[]>;
}
