import { Controller } from '@nestjs/common';
import { byPayFigure, payrollBooksApi as api, type Input, type Reply } from '@ta/contracts';
import { endOfMonth, money, monthOf } from '@ta/domain';
import { Handles, headOf, type Context } from '@ta/service-kit';
import { Advances } from '../advances/advance.model';
import { Payslips, Runs } from '../payroll/run.model';
import { premiumsOf } from '../wages/payslip';
import { MonthLocks } from './month-lock';

@Controller()
export class BooksController {
  @Handles(api.lockPayrollMonths)
  async lock(ctx: Context, { body }: Input<typeof api.lockPayrollMonths>): Promise<{ head: number }> {
    await ctx.write((tx) => tx.db(MonthLocks).save({ _id: tx.companyId, through: body.through }));
    return { head: await headOf(ctx) };
  }

  /** Added up from the payslips themselves, not from the totals that were announced. */
  @Handles(api.getPayrollFigures)
  figures(
    ctx: Context,
    { query: { date } }: Input<typeof api.getPayrollFigures>,
  ): Promise<Reply<typeof api.getPayrollFigures>> {
    return ctx.snapshot(async (reader, head) => {
      // A payroll accrues on its month's last day.
      const isMonthEnd = date === endOfMonth(date);
      const ended = isMonthEnd ? { $lte: monthOf(date) } : { $lt: monthOf(date) };
      const accrued = await reader.db(Payslips).sum(
        { month: ended },
        byPayFigure((name) => `figures.${name}`),
      );
      const byThen = { 'payment.date': { $lte: date } };
      const paidMonths = (await reader.db(Runs).find(byThen, { omit: ['extras'] })).map(({ month }) => month);
      const paid = await reader
        .db(Payslips)
        .sum({ month: { $in: paidMonths } }, { payable: 'figures.payable' });
      const lent = await reader.db(Advances).sum({ ...byThen, isCancelled: false }, { amount: 'amount' });
      return {
        head,
        unpaid: money.format(accrued.payable - paid.payable),
        taxes: money.format(accrued.incomeTax + accrued.stampTax),
        premiums: money.format(premiumsOf(accrued)),
        advances: money.format(lent.amount - accrued.advance),
      };
    });
  }
}
