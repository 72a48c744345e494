import type { EntryKind, ServiceName, SourceDocument } from '@ta/contracts';
import type { BusinessDate, CurrencyCode, Money, Percent, UnitPrice } from '@ta/domain';

export interface ForeignAmount {
  currency: CurrencyCode;
  /** Unsigned: it is on the side of the lira that it stands beside. */
  amount: Money;
  rate: UnitPrice;
}

export interface DraftLine {
  account: string;
  /** Debit positive, so a negative amount changes sides and a balanced entry adds up to zero. */
  amount: Money;
  vatRate?: Percent;
  /** On a party's or a money account's line that is not in lira. */
  foreign?: ForeignAmount;
  /** These three are the entry's own unless given. */
  partyId?: string | null;
  dueDate?: BusinessDate;
  description?: string;
}

/** An entry that has not been through the ledger's door yet. */
export interface Draft {
  /** The entry's id; a new one unless given. */
  id?: string;
  kind: EntryKind;
  date: BusinessDate;
  description: string;
  source: SourceDocument;
  partyId: string | null;
  /** For its lines on 120 and 320; the entry's own date unless given. */
  dueDate?: BusinessDate;
  lines: DraftLine[];
  /** KDV that the buyer withheld, for the KDV summary; negative in a cancellation. */
  withheld?: Pick<DraftLine, 'amount' | 'vatRate'>[];
}

/** The event that caused an entry. Reconciliation uses it to recount the books as of a producer's position. */
export interface Cause {
  producer: ServiceName;
  seq: number;
  /** Where that event is itself the answer to one from sales: its position and date. */
  origin?: { seq: number; date: BusinessDate };
}
