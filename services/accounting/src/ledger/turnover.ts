import type { Period } from '@ta/contracts';
import { sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { during, Lines, MonthlyBalances } from './ledger.model';
import { splitPeriod } from './split-period';

export interface Turnover {
  debit: Money;
  credit: Money;
}

export type Turnovers = (Turnover & { account: string })[];

export const SIDES = { debit: 'debit', credit: 'credit' };

export const balanceOf = ({ debit, credit }: Turnover): Money => debit - credit;

export { under };

/** An account may appear more than once; `turnoverUnder` adds them up. */
export async function turnoverByAccount(reader: Reader, period: Period, code = ''): Promise<Turnovers> {
  const { months, days } = splitPeriod(period);
  const byAccount = (filter: object): object[] => [
    { $match: { ...filter, ...(code && { account: under(code) }) } },
    { $group: { _id: '$account', debit: { $sum: '$debit' }, credit: { $sum: '$credit' } } },
    { $set: { account: '$_id' } },
  ];

  const turnovers = await reader
    .db(MonthlyBalances)
    .aggregate<Turnovers[number]>(byAccount({ month: { $gte: months[0], $lte: months[1] } }));
  for (const part of days) {
    turnovers.push(...(await reader.db(Lines).aggregate<Turnovers[number]>(byAccount(during(part)))));
  }
  return turnovers;
}

export function turnoverUnder(turnovers: Turnovers, ...codes: string[]): Turnover {
  const below = turnovers.filter(({ account }) => codes.some((code) => account.startsWith(code)));
  return { debit: sumBy(below, (row) => row.debit), credit: sumBy(below, (row) => row.credit) };
}

export function balanceUnder(turnovers: Turnovers, ...codes: string[]): Money {
  return balanceOf(turnoverUnder(turnovers, ...codes));
}
