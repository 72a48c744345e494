import { isIncoming, isPosted } from '@ta/contracts';
import { ALL_KINDS, type Numbering } from './series.model';

/** The numbers from `first` to `last` of a series such as `SAT2026`. */
export interface IssuedRun {
  series: string;
  first: number;
  last: number;
}

const NOT_SENT_OUT = ALL_KINDS.filter((kind) => isIncoming(kind) || !isPosted(kind)).map(
  ({ type, direction }) => `:${type}:${direction}`,
);

/** The numbers that a company has put on invoices and delivery notes that went to others, and must never use again. */
export function issuedRunsOf({ _id, runs }: Numbering): IssuedRun[] {
  if (NOT_SENT_OUT.some((kind) => _id.endsWith(kind))) return [];
  return runs
    .filter(({ first, next }) => next > first)
    .map(({ prefix, year, first, next }) => ({ series: `${prefix}${year}`, first, last: next - 1 }));
}
