import type { Level } from '@ta/contracts';
import { fold, type BusinessDate, type FigureUnit } from '@ta/domain';
import type { Column, Table } from '@ta/table-reader';
import { descending, exactOf, type Exact } from './exact';
import type { Meaning, Meanings } from './meanings';

export type Values = (Exact | null)[];
export type Group = [label: string, total: Exact];

export const UNNAMED = 'Belirtilmemiş';
const MAX_LABEL_LENGTH = 60;
const PEOPLE: Meaning[] = ['customer', 'supplier', 'seller'];

export const valuesOf = ({ values }: Column): Values =>
  values.map((value) => (value === null ? null : exactOf(value)));
export const shortLabel = (label: string): string =>
  label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH).toWellFormed()}…` : label;

/** Totals by label in order of appearance. `ABC Ltd` and `abc ltd` are one. */
export function groupBy(labels: readonly (string | null)[], values: Values): Group[] {
  const written = new Map<string, Group>();
  values.forEach((value, row) => {
    if (value === null) return;
    const label = labels[row] ?? UNNAMED;
    const group = written.get(label);
    if (group) group[1] += value;
    else written.set(label, [label, value]);
  });
  const merged = new Map<string, Group>();
  for (const [label, total] of written.values()) {
    const key = fold(label);
    const [first = shortLabel(label), earlier = 0n] = merged.get(key) ?? [];
    merged.set(key, [first, earlier + total]);
  }
  return [...merged.values()];
}

/** A table whose columns have been given their meanings. */
export class Sheet {
  /** The people and firms that the findings may name, which the model must not see. */
  readonly names = new Set<string>();
  private readonly parsed = new Map<Meaning, Values>();

  constructor(
    readonly name: string,
    readonly table: Table,
    readonly columns: Meanings,
    readonly today: BusinessDate,
    /** Of the amounts whose own column names none. */
    private readonly currency: FigureUnit = 'TRY',
  ) {}

  get rows(): number {
    return this.table.lines.length;
  }

  numbers(meaning: Meaning): Values | undefined {
    const column = this.columns[meaning];
    if (column && !this.parsed.has(meaning)) this.parsed.set(meaning, valuesOf(column));
    return this.parsed.get(meaning);
  }

  currencyOf(meaning: Meaning): FigureUnit {
    return this.columns[meaning]?.currency ?? this.currency;
  }

  header(meaning: Meaning): string {
    return `"${this.columns[meaning]?.header ?? ''}"`;
  }

  /** The file and the columns that a figure comes from. */
  sourceOf(...meanings: Meaning[]): string {
    return `${this.name}: ${meanings.flatMap((meaning) => this.columns[meaning]?.header ?? []).join(', ')}`;
  }

  reliabilityOf(values: Values, rows = this.rows): Level {
    const share = values.reduce((count, value) => (value === null ? count : count + 1), 0) / rows;
    return share >= 0.98 ? 'Yüksek' : share >= 0.8 ? 'Orta' : 'Düşük';
  }

  /** Totals by a text column, largest first. */
  rank(meaning: Meaning, values: Values): Group[] {
    return groupBy(this.columns[meaning]?.values ?? [], values).sort((a, b) => descending(a[1], b[1]));
  }

  /** Call it for the groups that will be named. */
  mention<G extends [string, ...unknown[]]>(meaning: Meaning, groups: G[]): G[] {
    if (PEOPLE.includes(meaning)) for (const [label] of groups) if (label !== UNNAMED) this.names.add(label);
    return groups;
  }
}
