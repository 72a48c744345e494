import type { Period } from '@ta/contracts';
import { yearOf } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { during, Lines } from '../ledger/ledger.model';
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

async function closingTurnover(reader: Reader, period: Period): Promise<Turnovers> {
  const [first, last] = [yearOf(period.from ?? '2000'), yearOf(period.to ?? '2099')];
  const lastDays = Array.from({ length: last - first + 1 }, (_, index) => `${first + index}-12-31`).filter(
    (day) => day <= (period.to ?? day),
  );
  if (lastDays.length === 0) return [];
  // They are all dated 31 December, so only those days' lines are read.
  const days = lastDays.map((day) => during({ from: day, to: day }));
  return reader
    .db(Lines)
    .aggregate<Turnovers[number]>([
      { $match: { ...YEAR_END, ...during(period), $or: days } },
      { $group: { _id: '$account', debit: { $sum: '$debit' }, credit: { $sum: '$credit' } } },
      { $set: { account: '$_id' } },
    ]);
}
