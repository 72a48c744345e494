import type { SourceDocument } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import type { Reader, Transaction } from '@ta/service-kit';
import type { DraftLine } from '../ledger/draft';

export interface Plan {
  /** What the month should hold, less what it holds. That makes posting safe to repeat, and right after a reopening. */
  lines: DraftLine[];
  outcome: string | null;
  obstacle?: string;
  /** Posts it, in the transaction that it was planned in. */
  post(tx: Transaction): Promise<unknown>;
}

/** Works out one kind of month-end entry. */
export type Proposer = (reader: Reader, month: string) => Promise<Plan>;

export const monthEndSource = (month: string): SourceDocument => ({
  type: 'month-end',
  id: month,
  number: formatMonth(month),
});
