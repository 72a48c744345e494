import type { BooksSummary } from '@ta/contracts';
import { endOfMonth, money, monthOf, startOfMonth, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, STOCK_ACCOUNTS } from '../chart/codes';
import { balanceUnder, turnoverByAccount, turnoverByMonth, under } from '../ledger/turnover';
import { closingTurnover } from '../year-end/before-closing';
import { readOwed } from './ageing';

const MONTHS_BACK = [5, 4, 3, 2, 1, 0];
const NET_SALES_GROUPS = ['60', '61'];
const COST_OF_SALES_GROUP = '62';

export async function readSummary(reader: Reader, date: BusinessDate): Promise<BooksSummary> {
  const months = MONTHS_BACK.map((back) => monthOf(startOfMonth(date, -back)));
  const period = { from: startOfMonth(date, 1 - months.length), to: endOfMonth(date) };
  const [receivables, payables, turnovers, booked, closing] = await Promise.all([
    readOwed(reader, 'receivable', date),
    readOwed(reader, 'payable', date),
    turnoverByAccount(reader, { to: date }),
    turnoverByMonth(reader, period, { account: under('6') }),
    // Six months hold one December at most.
    closingTurnover(reader, period),
  ]);
  return {
    date,
    cash: money.format(balanceUnder(turnovers, ACCOUNT.cash)),
    bank: money.format(balanceUnder(turnovers, ACCOUNT.bank)),
    stock: money.format(balanceUnder(turnovers, ...STOCK_ACCOUNTS)),
    receivables,
    payables,
    months: months.map((month) => {
      const rows = booked.filter((row) => row.month === month);
      const netOf = (...codes: string[]): Money =>
        balanceUnder(rows, ...codes) - (month.endsWith('-12') ? balanceUnder(closing, ...codes) : 0n);
      const [sales, cost] = [-netOf(...NET_SALES_GROUPS), netOf(COST_OF_SALES_GROUP)];
      return {
        month,
        sales: money.format(sales),
        cost: money.format(cost),
        grossProfit: money.format(sales - cost),
      };
    }),
  };
}
