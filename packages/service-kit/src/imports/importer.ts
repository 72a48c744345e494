import type { ImportFields, ImportResult, ImportRow, ImportSpec } from '@ta/contracts';
import type { Sheet, SheetRequest } from '@ta/table-reader';
import type { Context, Reader, Transaction } from '../context';

/** What a row would do. To refuse it, throw a `Refusal` whose path is the key of the field at fault. */
export type Verdict<Change> = {
  /** Names the record in the preview. */
  label: string;
  /** What changes, or what matters most about a new record. A function is called only for the few that are listed. */
  detail?: string | (() => string);
  /** By field, values that only one row of the file may have. A later row with the same one is refused. */
  claims?: Record<string, string | readonly string[] | null | undefined>;
} & ({ outcome: 'created' | 'updated'; change: Change } | { outcome: 'unchanged' });

export type Judge<Row, Change> = (row: Row) => Verdict<Change> | Promise<Verdict<Change>>;

export type Review = Partial<Pick<ImportResult, 'totals' | 'notes' | 'obstacle'>>;

/** One run of an import. An import is safe to repeat because a row that is already there is `unchanged`. */
export interface ImportWork<Row, Change> {
  /**
   * Does for a chunk of rows what needs no transaction, such as asking other services. It runs while the
   * chunk before is being written.
   */
  prepare?(rows: readonly Row[]): Promise<void>;
  /**
   * Reads in bulk what a chunk of rows needs, and returns their judge. In a preview it reads from the
   * context; in an import from the transaction that then writes, so like any write it may run twice.
   */
  plan(reader: Reader, rows: readonly Row[]): Promise<Judge<Row, Change>>;
  /** Never called with no changes. The kit adds an audit record for the chunk. */
  write(tx: Transaction, changes: Change[]): Promise<void>;
  /** Of an all-or-nothing import: judges its accepted rows together, before anything is written. */
  review?(reader: Reader, rows: readonly Row[], changes: readonly Change[]): Review | Promise<Review>;
  /** For rows that depend on each other, but are too many for one transaction: sees them all before the first `plan`. */
  survey?(rows: readonly Row[], sheet: Pick<Sheet, 'layout' | 'columns'>): Promise<Review>;
  /** Earlier files' mappings. Unless the user gives one, a file with the same headers is read as that one was. */
  remembered?: SheetRequest['remembered'];
  /** Rows to a transaction, unless the import is all or nothing. */
  chunkRows?: number;
}

export interface Importer<F extends ImportFields = ImportFields, Options = unknown, Change = unknown> {
  spec: ImportSpec<F, Options>;
  /** Outside any transaction: the place to catch up with other services and to refuse the options. */
  start(ctx: Context, options: Options): Promise<ImportWork<ImportRow<F>, Change>>;
}

export const defineImporter = <F extends ImportFields, Options, Change>(
  spec: ImportSpec<F, Options>,
  start: Importer<F, Options, Change>['start'],
): Importer<F, Options, Change> => ({ spec, start });
