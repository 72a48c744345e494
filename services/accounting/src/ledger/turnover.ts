import type { Period } from '@ta/contracts';
import { sumBy, type Money } from '@ta/domain';
import { MONTH_OF_TOTAL, type Filter, type Reader } from '@ta/service-kit';
import { under } from '../chart/codes';
import { LineTotals, type LineRecord } from './ledger.model';

export interface Turnover {
  debit: Money;
  credit: Money;
}

export type Turnovers = (Turnover & { account: string })[];

export const SIDES = { debit: 'debit', credit: 'credit' };

export const balanceOf = ({ debit, credit }: Turnover): Money => debit - credit;

export { under };

export async function turnoverByAccount(reader: Reader, period: Period, code = ''): Promise<Turnovers> {
  const rows = await LineTotals.group(reader, {
    where: code ? { account: under(code) } : {},
    period,
    by: '$account',
  });
  return rows.map(({ _id: account, debit, credit }) => ({ account, debit, credit }));
}

export type MonthlyTurnovers = (Turnovers[number] & { month: string })[];

export async function turnoverByMonth(
  reader: Reader,
  period: Period,
  where: Filter<LineRecord> = {},
): Promise<MonthlyTurnovers> {
  const by = { account: '$account', month: MONTH_OF_TOTAL };
  const rows = await LineTotals.group<{ _id: { account: string; month: string } }>(reader, {
    where,
    period,
    by,
  });
  return rows.map(({ _id, debit, credit }) => ({ ..._id, debit, credit }));
}

/** An account may appear more than once in `turnovers`. */
export function turnoverUnder(turnovers: Turnovers, ...codes: string[]): Turnover {
  const below = turnovers.filter(({ account }) => codes.some((code) => account.startsWith(code)));
  return { debit: sumBy(below, (row) => row.debit), credit: sumBy(below, (row) => row.credit) };
}

export function balanceUnder(turnovers: Turnovers, ...codes: string[]): Money {
  return balanceOf(turnoverUnder(turnovers, ...codes));
}
