import type { Settlement } from '@ta/contracts';
import { abs, money, type BusinessDate } from '@ta/domain';
import { defineModel, field, type Filter, type RecordOf } from '@ta/service-kit';
import type { Cause } from '../ledger/draft';
import { sourceField } from '../ledger/ledger.model';

/** The `closedOn` of an item that is still open, so that "open on a date" is one range of an index. */
export const NOT_YET = '9999-12-31';

/** One per line on 120 or 320. All amounts are debit positive, and `open` is `amount` less the settlements. */
export const OpenItems = defineModel(
  'openItems',
  {
    partyId: field.text(),
    account: field.text(),
    source: sourceField,
    date: field.text(),
    dueDate: field.text(),
    side: field.text<Side>(),
    amount: field.scaled(),
    open: field.scaled(),
    settlements: field.list(
      field.object({ source: sourceField, date: field.text(), amount: field.scaled() }),
    ),
    closedOn: field.text(),
    cause: field.json<Cause | null>(),
  },
  [
    [{ partyId: 1, closedOn: 1, account: 1, side: 1, dueDate: 1, _id: 1 }],
    [{ account: 1, closedOn: 1 }],
    [{ 'source.id': 1 }],
  ],
);

export type Side = 'debit' | 'credit';
export type OpenItemRecord = RecordOf<typeof OpenItems>;

export const OLDEST_DUE_FIRST = { dueDate: 1, _id: 1 } as const;

export const stillOpen = (partyId: string, account: string, side: Side): Filter<OpenItemRecord> => ({
  partyId,
  closedOn: NOT_YET,
  account,
  side,
});

/** Aggregation stages that give an account's items with `open` as it was at the end of a date. */
export function openAsOf(account: string, date: BusinessDate): object[] {
  const later = { $filter: { input: '$settlements', cond: { $gt: ['$$this.date', date] } } };
  const settledLater = { $sum: { $map: { input: later, in: '$$this.amount' } } };
  return [
    { $match: { account, closedOn: { $gt: date }, date: { $lte: date } } },
    { $project: { partyId: 1, dueDate: 1, side: 1, open: { $add: ['$open', settledLater] } } },
  ];
}

export function presentSettlements({ settlements }: OpenItemRecord): Settlement[] {
  return settlements.map(({ source, date, amount }) => ({ source, date, amount: money.format(abs(amount)) }));
}
