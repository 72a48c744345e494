import {
  IMPORT_LISTED,
  Refusal,
  type ImportFields,
  type ImportResult,
  type ImportRow,
  type RowRefusal,
  type SheetLayout,
} from '@ta/contracts';
import { money } from '@ta/domain';
import type { Sheet } from '@ta/table-reader';
import type { CheckedRows } from './check-rows';
import type { Judge, Review, Verdict } from './importer';

type Row = ImportRow<ImportFields>;

/** What became of a chunk. It is counted only once its transaction has committed. */
export interface Judged {
  accepted: { row: Row; verdict: Verdict<unknown> }[];
  refusals: RowRefusal[];
  claimed: Map<string, number>;
}

function claimsOf({ claims = {} }: Verdict<unknown>): { key: string; claim: string }[] {
  const all = [];
  for (const [key, values] of Object.entries(claims))
    for (const value of typeof values === 'string' ? [values] : (values ?? []))
      all.push({ key, claim: `${key}:${value}` });
  return all;
}

/** Judges a file's rows and keeps the count. */
export class Tally {
  readonly refusals: RowRefusal[] = [];
  private readonly counts = { created: 0, updated: 0, unchanged: 0, refused: 0 };
  private readonly changes: ImportResult['changes'] = [];
  private readonly sums = new Map<string, bigint>();
  /** The first row that had each claimed value. */
  private readonly claimed = new Map<string, number>();
  private readonly mapping: SheetLayout['mapping'];

  constructor(
    private readonly fields: ImportFields,
    private readonly sheet: Sheet,
    private readonly mayUpdate: boolean,
  ) {
    this.mapping = sheet.layout.mapping;
    for (const [key, { summed }] of Object.entries(fields))
      if (summed && this.mapping[key]) this.sums.set(key, 0n);
  }

  get done(): number {
    return Object.values(this.counts).reduce((a, b) => a + b);
  }

  async judge({ rows, refusals }: CheckedRows<ImportFields>, judge: Judge<Row, unknown>): Promise<Judged> {
    const judged: Judged = { accepted: [], refusals: [...refusals], claimed: new Map() };
    const refuse = (row: Row, key: string | undefined, message: string): void => {
      const column = key === undefined ? null : (this.mapping[key] ?? this.fields[key]?.label ?? null);
      judged.refusals.push({ row: row.row, column, message });
    };
    const firstWith = (claim: string): number | undefined =>
      this.claimed.get(claim) ?? judged.claimed.get(claim);

    for (const row of rows) {
      try {
        const verdict = await judge(row);
        const claims = claimsOf(verdict);
        const taken = claims.find(({ claim }) => firstWith(claim));
        if (taken) refuse(row, taken.key, `Aynısı ${firstWith(taken.claim) ?? 0}. satırda da var`);
        else if (verdict.outcome === 'updated' && !this.mayUpdate)
          refuse(
            row,
            undefined,
            `${verdict.label} zaten kayıtlı; değiştirmek için düzenleme yetkisi gerekir`,
          );
        else {
          for (const { claim } of claims) judged.claimed.set(claim, row.row);
          judged.accepted.push({ row, verdict });
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refuse(row, error.errors[0]?.path.split('.')[0], error.message);
      }
    }
    return judged;
  }

  count({ accepted, refusals, claimed }: Judged): this {
    for (const [claim, row] of claimed) this.claimed.set(claim, row);
    for (const refusal of refusals) this.refusals.push(refusal);
    this.counts.refused += new Set(refusals.map(({ row }) => row)).size;
    for (const { row, verdict } of accepted) {
      const { outcome, label, detail = null } = verdict;
      this.counts[outcome] += 1;
      if (outcome !== 'unchanged' && this.counts[outcome] <= IMPORT_LISTED.changes)
        this.changes.push({
          row: row.row,
          outcome,
          label,
          detail: typeof detail === 'function' ? detail() : detail,
        });
      for (const [key, sum] of this.sums) this.sums.set(key, sum + money.parse(row[key] ?? '0'));
    }
    return this;
  }

  result(committed: boolean, { totals = [], notes = [], obstacle = null }: Review = {}): ImportResult {
    const { layout, lines, problems } = this.sheet;
    const read = Object.values(this.mapping);
    const unread = layout.columns.filter(
      ({ header, samples }) => samples.length > 0 && !read.includes(header),
    );
    const passedOver = `Şu sütunlar aktarılmıyor: ${unread.map(({ header }) => header).join(', ')}.`;
    const sums = [...this.sums].map(([key, sum]) => ({
      label: `${this.fields[key]?.label ?? ''} toplamı`,
      amount: money.format(sum),
    }));
    return {
      committed,
      rows: lines.length + problems.filter(({ header }) => header === null).length,
      ...this.counts,
      refusals: this.refusals.toSorted((a, b) => a.row - b.row).slice(0, IMPORT_LISTED.refusals),
      changes: this.changes,
      totals: [...sums, ...totals],
      notes: [...this.sheet.notes, ...(unread.length > 0 ? [passedOver] : []), ...notes],
      obstacle,
      layout,
    };
  }
}
