import type { CurrencyCode } from '@ta/domain';

export type ColumnKind = 'text' | 'number' | 'date';

export interface Column {
  header: string;
  kind: ColumnKind;
  /** One for each row: text, a decimal such as `-1234.5`, or `YYYY-MM-DD`. Null when blank or unreadable. */
  values: (string | null)[];
  /** Named by the cells or the header. */
  currency?: CurrencyCode;
  isPercent?: boolean;
}

/** A cell that could not be read or, with no `header`, a whole row that was left out. */
export interface RowProblem {
  line: number;
  header: string | null;
  /** Turkish, naming the line and the value. */
  message: string;
  /** The same without the line and the header. */
  cause: string;
}

export interface Table {
  /** The sheet or JSON key, where a file has several tables. */
  name: string | null;
  /** Each row's number in the file, as a spreadsheet shows it. */
  lines: number[];
  columns: Column[];
  problems: RowProblem[];
  /** What was assumed or passed over, in Turkish. Show them: an ambiguous file is never read silently. */
  notes: string[];
  /** Where the columns were `expected`: by line, the cells of each row with a problem, as written. */
  written?: Map<number, Cell[]>;
}

/** A file's tables; or its text, when it holds none. A PDF may give both. */
export interface Contents {
  tables: Table[];
  text: string | null;
}

/** A cell as its format gives it. A number is exact, so no decimal mark has to be guessed for it. */
export type Cell = string | number;

/** The file cannot be read. The message is Turkish, and names the cause and the remedy. */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
}

export const LIMITS = {
  rows: 500_000,
  columns: 200,
  cells: 5_000_000,
  tables: 12,
  jsonDepth: 32,
  pdfPages: 300,
  unzippedBytes: 100 * 1024 * 1024,
  seconds: 30,
  memoryMb: 768,
};
