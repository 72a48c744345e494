import type { Period } from '@ta/contracts';
import type { Filter, Reader } from '@ta/service-kit';
import { Lines, type LineRecord } from '../ledger/ledger.model';
import { turnoverByAccount, type Turnovers } from '../ledger/turnover';

/** Matches the lines that close a year, and their reversals. */
export const YEAR_END = { 'source.type': 'year-end' };

/** Like `turnoverByAccount`, without the entries that empty classes 6 and 7: what an income statement shows. */
export async function turnoverBeforeClosing(reader: Reader, period: Period, code = ''): Promise<Turnovers> {
  const closing = await closingTurnover(reader, period);
  return [
    ...(await turnoverByAccount(reader, period, code)),
    ...closing
      .filter(({ account }) => account.startsWith(code))
      .map(({ account, debit, credit }) => ({ account, debit: -debit, credit: -credit })),
  ];
}

/** They are all dated 31 December; what a year-end posts on 1 January is not among them. */
export const closingLinesIn = ({ from = '', to = '9' }: Period): Filter<LineRecord> => ({
  ...YEAR_END,
  date: { $gte: from, $lte: to, $regex: /-12-31$/ },
});

export function closingTurnover(reader: Reader, period: Period): Promise<Turnovers> {
  return reader
    .db(Lines)
    .aggregate<Turnovers[number]>([
      { $match: closingLinesIn(period) },
      { $group: { _id: '$account', debit: { $sum: '$debit' }, credit: { $sum: '$credit' } } },
      { $set: { account: '$_id' } },
    ]);
}
