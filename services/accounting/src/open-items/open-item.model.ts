import type { OpenItem, Settlement } from '@ta/contracts';
import { abs, money, sumBy, unitPrice, type BusinessDate, type CurrencyCode } from '@ta/domain';
import { defineModel, field, Totals, type Reader, type RecordOf } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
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
    currency: field.text<CurrencyCode>(),
    /** The same two in `currency`, unless that is lira, and the rate they were booked at. */
    foreign: field.nullable(
      field.object({ amount: field.scaled(), open: field.scaled(), rate: field.scaled(unitPrice) }),
    ),
    /** With the other item of each. One that was undone stays, beside a later one of the opposite sign. */
    settlements: field.list(
      field.object({
        itemId: field.text(),
        source: sourceField,
        date: field.text(),
        amount: field.scaled(),
        foreign: field.scaled(),
      }),
    ),
    closedOn: field.text(),
    cause: field.json<Cause | null>(),
  },
  [
    [{ partyId: 1, closedOn: 1, account: 1, side: 1, dueDate: 1, _id: 1 }],
    // Holds all that the ageing needs, which then opens no record.
    [{ account: 1, side: 1, closedOn: 1, date: 1, dueDate: 1, partyId: 1, open: 1 }],
    [{ 'settlements.date': 1 }, { partialFilterExpression: { 'settlements.date': { $gt: '' } } }],
    [{ 'source.id': 1 }],
  ],
);

export type Side = 'debit' | 'credit';
export type OpenItemRecord = RecordOf<typeof OpenItems>;

/** What is open now, by the day that it falls due. */
export const DueTotals = new Totals(OpenItems, 'dueTotals', {
  by: ['account', 'side'],
  sums: { open: 'open' },
  dated: 'dueDate',
});

export const OLDEST_DUE_FIRST = { dueDate: 1, _id: 1 } as const;

export const NOT_A_REVERSAL = { 'source.cancellation': { $ne: true } };

/** An unused payment or return is a credit, which is never overdue. */
export const DEBTS: { account: string; side: Side }[] = [
  { account: ACCOUNT.receivables, side: 'debit' },
  { account: ACCOUNT.payables, side: 'credit' },
];

export const isDebt = (item: OpenItemRecord): boolean =>
  DEBTS.some(({ account, side }) => item.account === account && item.side === side);

export const stillOpen = <Party>(
  partyId: Party,
  account: string,
  side: Side,
): { partyId: Party; closedOn: string; account: string; side: Side } => ({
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
    { $match: { open: { $ne: 0 } } },
  ];
}

const isSettledSince = async (reader: Reader, date: BusinessDate): Promise<boolean> =>
  (await reader.db(OpenItems).findOne({ 'settlements.date': { $gt: date } })) !== null;

/** Whether what is open now is just what was open at the end of a date, as is usual for today. */
export async function standsAsOf(reader: Reader, account: string, date: BusinessDate): Promise<boolean> {
  const later = { account, closedOn: NOT_YET, date: { $gt: date } };
  const [isSettled, opened] = await Promise.all([
    isSettledSince(reader, date),
    reader.db(OpenItems).findOne(later),
  ]);
  return !isSettled && !opened;
}

/** Like `openAsOf`, and quicker when nothing has been settled since, as is usual for today. */
export async function openOn(reader: Reader, account: string, date: BusinessDate): Promise<object[]> {
  return (await isSettledSince(reader, date))
    ? openAsOf(account, date)
    : [{ $match: { account, closedOn: NOT_YET, date: { $lte: date } } }];
}

/** What each other item settles of this one now, dated by the last change. */
export function standingSettlements({ settlements }: OpenItemRecord): OpenItemRecord['settlements'] {
  return [...Map.groupBy(settlements, (each) => each.itemId).values()]
    .map((all) =>
      all.reduce((_, last) => ({
        ...last,
        amount: sumBy(all, (each) => each.amount),
        foreign: sumBy(all, (each) => each.foreign),
      })),
    )
    .filter(({ amount, foreign }) => amount !== 0n || foreign !== 0n);
}

/** A reversal closes an item without paying it, so it is left out. */
export function presentSettlements(item: OpenItemRecord): Settlement[] {
  return standingSettlements(item)
    .filter(({ source }) => !source.cancellation)
    .map(({ source, date, amount }) => ({ source, date, amount: money.format(abs(amount)) }));
}

export function presentForeign({ currency, foreign }: OpenItemRecord): OpenItem['foreign'] {
  return foreign && { currency, open: money.format(abs(foreign.open)) };
}
