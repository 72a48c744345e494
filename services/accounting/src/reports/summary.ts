import type { AgeingSide, BooksSummary } from '@ta/contracts';
import { money, monthOf, startOfMonth, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, STOCK_ACCOUNTS } from '../chart/codes';
import { balanceUnder, turnoverByAccount, type Turnovers } from '../ledger/turnover';
import { daysOf } from '../periods/months';
import { turnoverBeforeClosing } from '../year-end/before-closing';
import { readAgeingTotals } from './ageing';

const MONTHS_BACK = [5, 4, 3, 2, 1, 0];
const NET_SALES_GROUPS = ['60', '61'];
const COST_OF_SALES_GROUP = '62';

export async function readSummary(reader: Reader, date: BusinessDate): Promise<BooksSummary> {
  async function owed(side: AgeingSide): Promise<BooksSummary['receivables']> {
    const { total, overdue } = await readAgeingTotals(reader, side, date);
    return { total, overdue };
  }

  const months = MONTHS_BACK.map((back) => monthOf(startOfMonth(date, -back)));
  const monthly = new Map<string, Turnovers>();
  for (const month of months) monthly.set(month, await turnoverBeforeClosing(reader, daysOf(month), '6'));
  const turnovers = await turnoverByAccount(reader, { to: date });
  return {
    date,
    cash: money.format(balanceUnder(turnovers, ACCOUNT.cash)),
    bank: money.format(balanceUnder(turnovers, ACCOUNT.bank)),
    stock: money.format(balanceUnder(turnovers, ...STOCK_ACCOUNTS)),
    receivables: await owed('receivable'),
    payables: await owed('payable'),
    months: months.map((month) => {
      const rows = monthly.get(month) ?? [];
      const [sales, cost] = [
        -balanceUnder(rows, ...NET_SALES_GROUPS),
        balanceUnder(rows, COST_OF_SALES_GROUP),
      ];
      return {
        month,
        sales: money.format(sales),
        cost: money.format(cost),
        grossProfit: money.format(sales - cost),
      };
    }),
  };
}
