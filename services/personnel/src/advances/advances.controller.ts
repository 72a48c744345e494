import { Controller } from '@nestjs/common';
import { advancesApi as api, type Advance, type Input, type Page, type SourceDocument } from '@ta/contracts';
import { formatMonth, money, monthOf } from '@ta/domain';
import {
  conflict,
  Handles,
  invalidField,
  listPage,
  newId,
  nextInSequence,
  type Context,
} from '@ta/service-kit';
import { checkMonthIsOpen } from '../books/month-lock';
import { announcePayment, checkedPayment } from '../books/staff-payment';
import { getEmployee, namesFor } from '../employees/employee.model';
import { Payslips } from '../payroll/run.model';
import { Advances, type AdvanceRecord } from './advance.model';

const sourceOf = ({ _id: id, number }: AdvanceRecord): SourceDocument => ({
  type: 'staff-advance',
  id,
  number,
});

function present(advance: AdvanceRecord, employeeName: string): Advance {
  const { _id: id, number, employeeId, payment, amount, note, isCancelled } = advance;
  return {
    id,
    number,
    employeeId,
    employeeName,
    date: payment.date,
    amount: money.format(amount),
    note,
    isCancelled,
  };
}

/** The journal shows an advance's number and amount, so the audit log never ties that number to a name. */
@Controller()
export class AdvancesController {
  @Handles(api.listAdvances)
  async list(ctx: Context, { query }: Input<typeof api.listAdvances>): Promise<Page<Advance>> {
    const page = await listPage(
      ctx.db(Advances),
      { query, filter: {}, sorts: { date: 'payment.date' } },
      (each) => each,
    );
    const nameOf = await namesFor(ctx, page.items);
    return { ...page, items: page.items.map((advance) => present(advance, nameOf(advance.employeeId))) };
  }

  @Handles(api.createAdvance)
  async create(ctx: Context, { body }: Input<typeof api.createAdvance>): Promise<Advance> {
    const { employeeId, date, note = null } = body;
    const payment = await checkedPayment(ctx, body);
    return ctx.command(async (tx) => {
      const { name, startDate, endDate } = await getEmployee(tx, employeeId);
      if (date < startDate || (endDate && date > endDate))
        throw invalidField('date', `${name} bu tarihte çalışmıyor`);
      await checkMonthIsOpen(tx, date, 'bu aya avans girilemez', 'date');
      const number = `AVN-${String(await nextInSequence(tx, 'advance')).padStart(6, '0')}`;
      const advance = {
        _id: newId(),
        number,
        employeeId,
        amount: money.parse(body.amount),
        payment,
        note,
        isCancelled: false,
      };
      await tx.db(Advances).insert(advance);
      announcePayment(tx, sourceOf(advance), payment, advance.amount);
      tx.audit({ action: 'advance.paid', recordId: advance._id, summary: `${number} numaralı avans ödendi` });
      return present(advance, name);
    });
  }

  @Handles(api.cancelAdvance)
  cancel(ctx: Context, { params }: Input<typeof api.cancelAdvance>): Promise<Advance> {
    return ctx.command(async (tx) => {
      const before = await tx.db(Advances).get(params.id, 'Avans');
      const { employeeId, payment, number } = before;
      if (before.isCancelled) throw conflict('advance/cancelled', 'Bu avans zaten iptal edilmiş');
      await checkMonthIsOpen(tx, payment.date, 'bu avans iptal edilemez');
      const deducted = await tx
        .db(Payslips)
        .findOne({ employeeId, month: { $gte: monthOf(payment.date) }, 'figures.advance': { $gt: 0n } });
      if (deducted) {
        const detail = `${formatMonth(deducted.month)} bordrosunda avans kesilmiş; önce o bordronun onayını geri alın`;
        throw conflict('advance/deducted', detail);
      }
      const advance = { ...before, isCancelled: true };
      await tx.db(Advances).save(advance);
      announcePayment(tx, { ...sourceOf(advance), cancellation: true }, payment, advance.amount);
      tx.audit({
        action: 'advance.cancelled',
        recordId: advance._id,
        summary: `${number} numaralı avans iptal edildi`,
      });
      return present(advance, (await getEmployee(tx, employeeId)).name);
    });
  }
}
