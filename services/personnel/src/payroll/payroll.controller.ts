import { Controller } from '@nestjs/common';
import {
  payrollApi as api,
  type Done,
  type FileBytes,
  type Input,
  type PayrollRun,
  type Reply,
} from '@ta/contracts';
import {
  Handles,
  listPage,
  notFound,
  sendPdf,
  sendTable,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { Employees } from '../employees/employee.model';
import { bankList, payslipPaper, runTable } from './papers';
import {
  approveRun,
  createRun,
  deleteRun,
  getRunIn,
  payRun,
  reopenRun,
  setExtras,
  undoPayment,
} from './run-steps';
import { getRun, Runs } from './run.model';
import { presentRun, sheetOf } from './work-out';

type ByMonth = Input<typeof api.getRun>;

@Controller()
export class PayrollController {
  @Handles(api.listRuns)
  list(ctx: Context, { query }: Input<typeof api.listRuns>): Promise<Reply<typeof api.listRuns>> {
    return listPage(
      ctx.db(Runs),
      { query, filter: {}, sorts: { month: 'month' }, omit: ['extras'] },
      ({ month, status, summary, payment }) => ({
        id: month,
        month,
        status,
        summary,
        paidOn: payment?.date ?? null,
      }),
    );
  }

  @Handles(api.createRun)
  create(ctx: Context, { body }: Input<typeof api.createRun>): Promise<PayrollRun> {
    return createRun(ctx, body.month);
  }

  @Handles(api.getRun)
  get(ctx: Context, { params }: ByMonth): Promise<PayrollRun> {
    return ctx.snapshot(async (reader) => presentRun(reader, await getRun(reader, params.month)));
  }

  @Handles(api.deleteRun)
  async delete(ctx: Context, { params }: ByMonth): Promise<Done> {
    await deleteRun(ctx, params.month);
    return { ok: true };
  }

  @Handles(api.setPayExtras)
  extras(ctx: Context, { params, body }: Input<typeof api.setPayExtras>): Promise<PayrollRun> {
    return setExtras(ctx, params, body);
  }

  @Handles(api.approveRun)
  approve(ctx: Context, { params, body }: Input<typeof api.approveRun>): Promise<PayrollRun> {
    return approveRun(ctx, params.month, body.seen);
  }

  @Handles(api.reopenRun)
  reopen(ctx: Context, { params }: ByMonth): Promise<PayrollRun> {
    return reopenRun(ctx, params.month);
  }

  @Handles(api.payRun)
  pay(ctx: Context, { params, body }: Input<typeof api.payRun>): Promise<PayrollRun> {
    return payRun(ctx, params.month, body);
  }

  @Handles(api.undoRunPayment)
  unpay(ctx: Context, { params }: ByMonth): Promise<PayrollRun> {
    return undoPayment(ctx, params.month);
  }

  @Handles(api.getPayslipPdf)
  async payslip(
    ctx: Context,
    { params }: Input<typeof api.getPayslipPdf>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const run = await getRun(ctx, params.month);
    const payslip = (await sheetOf(ctx, run)).payslips.find(
      ({ employeeId }) => employeeId === params.employeeId,
    );
    if (!payslip) throw notFound('Ücret pusulası');
    return sendPdf(ctx, exchange, (company) => payslipPaper(company, run, payslip));
  }

  @Handles(api.exportRun)
  async export(
    ctx: Context,
    { params, query }: Input<typeof api.exportRun>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const run = await getRun(ctx, params.month);
    return sendTable(ctx, exchange, query.format, runTable(run, (await sheetOf(ctx, run)).payslips));
  }

  @Handles(api.exportBankList)
  async bankList(ctx: Context, { params }: ByMonth, exchange: Exchange): Promise<FileBytes> {
    const run = await getRunIn(ctx, params.month, 'approved', 'paid');
    const { payslips } = await sheetOf(ctx, run);
    const employees = await ctx.db(Employees).mapByIds(payslips.map(({ employeeId }) => employeeId));
    return sendTable(ctx, exchange, 'xlsx', bankList(run, payslips, employees));
  }
}
