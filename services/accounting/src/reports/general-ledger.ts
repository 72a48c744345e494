import type { GeneralLedger, Period } from '@ta/contracts';
import { addDays, money, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { mainAccountOf } from '../chart/codes';
import {
  balanceOf,
  balanceUnder,
  turnoverByAccount,
  turnoverByMonth,
  turnoverUnder,
  type Turnovers,
} from '../ledger/turnover';

/** Each main account month by month, with its running balance. */
export async function readGeneralLedger(reader: Reader, period: Period): Promise<GeneralLedger> {
  const before = period.from ? await turnoverByAccount(reader, { to: addDays(period.from, -1) }) : [];
  const within = Map.groupBy(await turnoverByMonth(reader, period), ({ account }) => mainAccountOf(account));
  const carried = before
    .map(({ account }) => mainAccountOf(account))
    .filter((code) => balanceUnder(before, code) !== 0n);
  const codes = [...new Set([...within.keys(), ...carried])].sort();
  const chart = await accountsByCode(reader, codes);

  const accounts = codes.map((code) => {
    const rows = within.get(code) ?? [];
    const opening = balanceUnder(before, code);
    const figuresOf = (some: Turnovers, from: Money): Record<'debit' | 'credit' | 'closing', string> => {
      const turnover = turnoverUnder(some, code);
      return {
        debit: money.format(turnover.debit),
        credit: money.format(turnover.credit),
        closing: money.format(from + balanceOf(turnover)),
      };
    };
    const months = [...new Set(rows.map(({ month }) => month))].sort().map((month) => {
      const earlier = balanceUnder(
        rows.filter((row) => row.month < month),
        code,
      );
      return {
        month,
        ...figuresOf(
          rows.filter((row) => row.month === month),
          opening + earlier,
        ),
      };
    });
    const name = chart.get(code)?.name ?? '';
    return { code, name, opening: money.format(opening), ...figuresOf(rows, opening), months };
  });
  return { accounts };
}
