import { money, sumBy, type Money } from '@ta/domain';

export const BLANK_LINE = {
  account: '',
  partyId: '',
  dueDate: '',
  vatRate: '',
  description: '',
  debit: '',
  credit: '',
};
export type TypedLine = typeof BLANK_LINE;

export interface TypedEntry {
  date: string;
  description: string;
  lines: TypedLine[];
}

const isBlank = (line: TypedLine): boolean => Object.values(line).every((value) => !value);

/** What cannot be read yet counts as nothing; saving names it. */
export const amountOf = (typed: string): Money =>
  /^\d{1,12}(\.\d{1,2})?$/.test(typed) ? money.parse(typed) : 0n;

export function totalsOf(lines: TypedLine[]): Record<'debit' | 'credit' | 'difference', Money> {
  const debit = sumBy(lines, (line) => amountOf(line.debit));
  const credit = sumBy(lines, (line) => amountOf(line.credit));
  return { debit, credit, difference: debit - credit };
}

/** Without the blank lines at the end. One in the middle stays, so that errors keep their line numbers. */
export function withoutSpareLines(entry: TypedEntry): TypedEntry {
  return {
    ...entry,
    lines: entry.lines.slice(0, Math.max(2, entry.lines.findLastIndex((line) => !isBlank(line)) + 1)),
  };
}
