import type { AgeingSide, BooksSummary } from '@ta/contracts';
import { money, monthOf, startOfMonth, type BusinessDate } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, STOCK_ACCOUNTS } from '../chart/codes';
import { MonthlyBalances } from '../ledger/ledger.model';
import { balanceUnder, turnoverByAccount } from '../ledger/turnover';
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
  const monthly = await reader.db(MonthlyBalances).find({ month: { $in: months } });
  const turnovers = await turnoverByAccount(reader, { to: date });
  return {
    date,
    cash: money.format(balanceUnder(turnovers, ACCOUNT.cash)),
    bank: money.format(balanceUnder(turnovers, ACCOUNT.bank)),
    stock: money.format(balanceUnder(turnovers, ...STOCK_ACCOUNTS)),
    receivables: await owed('receivable'),
    payables: await owed('payable'),
    months: months.map((month) => {
      const rows = monthly.filter((row) => row.month === month);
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
