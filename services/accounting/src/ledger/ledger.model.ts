import {
  OPENING_SOURCES,
  type CashFlowKind,
  type EntryKind,
  type Period,
  type SourceDocument,
} from '@ta/contracts';
import { percent, unitPrice, type BusinessDate, type CurrencyCode } from '@ta/domain';
import { defineModel, field, Totals, type RecordOf } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import type { Cause } from './draft';

export const sourceField = field.json<SourceDocument>();

/** Lines repeat their entry's heading, so that a statement reads one collection. */
const heading = {
  date: field.text(),
  kind: field.text<EntryKind>(),
  description: field.text(),
  source: sourceField,
  /** Sorts by date, then by order of posting; see `positionOf`. */
  position: field.text(),
};

export const Entries = defineModel(
  'entries',
  {
    ...heading,
    number: field.text(),
    year: field.integer(),
    sequence: field.integer(),
    total: field.scaled(),
    /** Each account on it, in order. */
    accounts: field.list(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [
    [{ position: 1, _id: 1 }],
    [{ accounts: 1, position: 1, _id: 1 }],
    [{ kind: 1, position: 1, _id: 1 }],
    [{ 'source.id': 1 }],
    [{ words: 1 }],
  ],
);

export const Lines = defineModel(
  'lines',
  {
    ...heading,
    entryId: field.text(),
    entryNumber: field.text(),
    account: field.text(),
    debit: field.scaled(),
    credit: field.scaled(),
    partyId: field.nullable(field.text()),
    dueDate: field.nullable(field.text()),
    vatRate: field.nullable(field.scaled(percent)),
    foreign: field.nullable(
      field.object({
        currency: field.text<CurrencyCode>(),
        rate: field.scaled(unitPrice),
        debit: field.scaled(),
        credit: field.scaled(),
      }),
    ),
    /** What cash was paid or received for, on the other lines of an entry that moves cash. */
    flow: field.nullable(field.text<CashFlowKind>()),
    cause: field.json<Cause | null>(),
  },
  [
    [{ entryId: 1 }],
    // With the amounts in it, this index alone answers a recount of the balances.
    [{ position: 1, _id: 1, account: 1, debit: 1, credit: 1 }],
    [{ account: 1, position: 1, _id: 1 }],
    // Partial, since most lines are none of these and every key slows the posting of a sale.
    [
      { partyId: 1, account: 1, position: 1, _id: 1 },
      { partialFilterExpression: { account: { $in: PARTY_ACCOUNTS } } },
    ],
    [{ flow: 1, position: 1, _id: 1 }, { partialFilterExpression: { flow: { $gt: '' } } }],
    [{ 'source.type': 1 }, { partialFilterExpression: { 'source.type': { $in: OPENING_SOURCES } } }],
    [{ date: 1 }, { partialFilterExpression: { 'source.type': 'year-end' } }],
  ],
);

export const FOREIGN_SIDES = { debit: 'foreign.debit', credit: 'foreign.credit' };

export const EntryTotals = new Totals(Entries, 'entryTotals', {
  by: ['kind', 'accounts'],
  dated: 'position',
});

export const LineTotals = new Totals(Lines, 'lineTotals', {
  by: ['account', 'flow'],
  sums: { debit: 'debit', credit: 'credit' },
  dated: 'position',
});

/** One per party and account (120 or 320), debit positive. */
export const PartyBalances = defineModel(
  'partyBalances',
  { partyId: field.text(), account: field.text(), balance: field.scaled() },
  [[{ partyId: 1 }]],
);

export type EntryRecord = RecordOf<typeof Entries>;
export type LineRecord = RecordOf<typeof Lines>;

export function positionOf(date: BusinessDate, sequence: number, line = 0): string {
  return `${date}:${String(sequence).padStart(9, '0')}:${String(line).padStart(4, '0')}`;
}

/** Matches the positions of a period. "~" sorts after everything that follows the date in a position. */
export function during({ from = '', to = '9' }: Period): { position: { $gte: string; $lt: string } } {
  return { position: { $gte: from, $lt: `${to}~` } };
}
