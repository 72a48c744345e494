import {
  PayrollAccrued,
  RUN_STATUS_NAMES,
  type PayExtras,
  type PayrollRun,
  type RunStatus,
  type SourceDocument,
  type StaffPaymentInput,
} from '@ta/contracts';
import { endOfMonth, formatMonth, money, monthOf, type BusinessDate } from '@ta/domain';
import {
  checkVersion,
  conflict,
  invalidField,
  notFound,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { checkMonthIsOpen } from '../books/month-lock';
import { announcePayment, checkedPayment } from '../books/staff-payment';
import { premiumsOf } from '../wages/payslip';
import { readSettings, requireLaw } from '../wages/settings';
import { getRun, Payslips, runIdOf, Runs, sourceOf, type PayslipRecord, type RunRecord } from './run.model';
import { presentRun, sheetOf, sheetTotals } from './work-out';

const lastDayOf = (month: string): BusinessDate => endOfMonth(`${month}-01`);
const reversalOf = (run: RunRecord): SourceDocument => ({ ...sourceOf(run), cancellation: true });

export async function getRunIn(reader: Reader, month: string, ...allowed: RunStatus[]): Promise<RunRecord> {
  const run = await getRun(reader, month);
  if (allowed.includes(run.status)) return run;
  const detail = `${formatMonth(month)} bordrosu “${RUN_STATUS_NAMES[run.status]}” durumundayken bu işlem yapılamaz`;
  throw conflict('payroll/wrong-status', detail);
}

/** Each month's tax and advances build on the months before, so payrolls settle in order. */
async function checkIsLatest(reader: Reader, month: string): Promise<void> {
  const later = await reader
    .db(Runs)
    .findOne({ month: { $gt: month }, status: { $ne: 'draft' } }, { sort: { month: -1 } });
  if (!later) return;
  const detail = `Bordrolar sırayla hesaplanır; önce ${formatMonth(later.month)} bordrosunun onayını geri alın`;
  throw conflict('payroll/not-latest', detail);
}

async function record(
  tx: Transaction,
  changed: RunRecord,
  action: string,
  what: string,
): Promise<PayrollRun> {
  const run = { ...changed, version: changed.version + 1 };
  await tx.db(Runs).save(run);
  tx.audit({
    action: `payroll.${action}`,
    recordId: run.month,
    summary: `${formatMonth(run.month)} ${what}`,
  });
  return presentRun(tx, run);
}

function announceAccrual(tx: Transaction, source: SourceDocument, payslips: PayslipRecord[]): void {
  const totals = sheetTotals(payslips);
  tx.emit(PayrollAccrued, {
    source,
    date: lastDayOf(source.id),
    costs: [...Map.groupBy(payslips, ({ wageAccount }) => wageAccount)].map(([account, group]) => ({
      account,
      amount: money.format(sheetTotals(group).cost),
    })),
    payable: money.format(totals.payable),
    incomeTax: money.format(totals.incomeTax),
    stampTax: money.format(totals.stampTax),
    premiums: money.format(premiumsOf(totals)),
    bes: money.format(totals.bes),
    advances: money.format(totals.advance),
  });
}

export function createRun(ctx: Context, month: string): Promise<PayrollRun> {
  return ctx.command(async (tx) => {
    const _id = runIdOf(tx, month);
    if (await tx.db(Runs).findById(_id))
      throw conflict('payroll/duplicate', `${formatMonth(month)} bordrosu zaten açılmış`, 'month');
    requireLaw(await readSettings(tx), month);
    await checkIsLatest(tx, month);
    await checkMonthIsOpen(tx, lastDayOf(month), 'bu aya bordro açılamaz', 'month');
    const run: RunRecord = {
      _id,
      month,
      status: 'draft',
      extras: [],
      summary: null,
      payment: null,
      version: 0,
    };
    return record(tx, run, 'created', 'bordrosu açıldı');
  });
}

export function deleteRun(ctx: Context, month: string): Promise<void> {
  return ctx.command(async (tx) => {
    const { _id } = await getRunIn(tx, month, 'draft');
    await tx.db(Runs).delete({ _id });
    tx.audit({
      action: 'payroll.deleted',
      recordId: month,
      summary: `${formatMonth(month)} bordro taslağı silindi`,
    });
  });
}

export function setExtras(
  ctx: Context,
  { month, employeeId }: { month: string; employeeId: string },
  { version, ...values }: PayExtras & { version?: number },
): Promise<PayrollRun> {
  return ctx.command(async (tx) => {
    const before = await getRunIn(tx, month, 'draft');
    checkVersion(before, version);
    const extras = [
      ...before.extras.filter((each) => each.employeeId !== employeeId),
      { employeeId, values },
    ];
    const run = { ...before, extras };
    const payslip = (await sheetOf(tx, run)).payslips.find((each) => each.employeeId === employeeId);
    if (!payslip) throw notFound('Bu bordroda çalışan');
    return record(tx, run, 'changed', `bordrosunda ${payslip.name} için puantaj ve ek ödemeler güncellendi`);
  });
}

export function approveRun(
  ctx: Context,
  month: string,
  seen?: { payable: string; cost: string },
): Promise<PayrollRun> {
  return ctx.command(async (tx) => {
    const run = await getRunIn(tx, month, 'draft');
    if (month > monthOf(ctx.today()))
      throw conflict('payroll/too-early', `${formatMonth(month)} başlamadan bordrosu onaylanamaz`);
    await checkMonthIsOpen(tx, lastDayOf(month), 'bordrosu onaylanamaz');
    await checkIsLatest(tx, month);
    const earlier = await tx
      .db(Runs)
      .findOne({ month: { $lt: month }, status: 'draft' }, { sort: { month: 1 } });
    if (earlier)
      throw conflict(
        'payroll/earlier-draft',
        `Önce ${formatMonth(earlier.month)} bordrosunu onaylayın ya da silin`,
      );

    const { payslips } = await sheetOf(tx, run);
    if (payslips.length === 0)
      throw conflict('payroll/empty', 'Bordroda kimse yok; önce çalışanların ücretlerini girin');
    const { gross, payable, cost } = sheetTotals(payslips);
    if (cost > money.max)
      throw conflict(
        'payroll/too-large',
        'Bordro toplamı kaydedilemeyecek kadar büyük; ücretleri kontrol edin',
      );
    if (seen && (money.parse(seen.payable) !== payable || money.parse(seen.cost) !== cost))
      throw conflict(
        'record/changed',
        'Siz incelerken bordronun tutarları değişti. Yeni tutarları kontrol edip tekrar onaylayın.',
      );

    await tx.db(Payslips).insert(...payslips);
    announceAccrual(tx, sourceOf(run), payslips);
    const summary = {
      headcount: payslips.length,
      gross: money.format(gross),
      payable: money.format(payable),
      cost: money.format(cost),
    };
    return record(tx, { ...run, status: 'approved', summary }, 'approved', 'bordrosu onaylandı');
  });
}

export function reopenRun(ctx: Context, month: string): Promise<PayrollRun> {
  return ctx.command(async (tx) => {
    const run = await getRunIn(tx, month, 'approved');
    await checkMonthIsOpen(tx, lastDayOf(month), 'bordrosunun onayı geri alınamaz');
    await checkIsLatest(tx, month);
    announceAccrual(tx, reversalOf(run), (await sheetOf(tx, run)).payslips);
    await tx.db(Payslips).delete({ month });
    return record(
      tx,
      { ...run, status: 'draft', summary: null },
      'reopened',
      'bordrosunun onayı geri alındı',
    );
  });
}

const payableOf = async (reader: Reader, run: RunRecord): Promise<bigint> =>
  sheetTotals((await sheetOf(reader, run)).payslips).payable;

export async function payRun(ctx: Context, month: string, input: StaffPaymentInput): Promise<PayrollRun> {
  if (monthOf(input.date) < month) throw invalidField('date', 'Ödeme tarihi bordro ayından önce olamaz');
  const payment = await checkedPayment(ctx, input);
  return ctx.command(async (tx) => {
    const run = await getRunIn(tx, month, 'approved');
    await checkMonthIsOpen(tx, payment.date, 'bu aya ödeme girilemez', 'date');
    announcePayment(tx, sourceOf(run), payment, await payableOf(tx, run));
    return record(tx, { ...run, status: 'paid', payment }, 'paid', 'bordrosu ödendi');
  });
}

export function undoPayment(ctx: Context, month: string): Promise<PayrollRun> {
  return ctx.command(async (tx) => {
    const run = await getRunIn(tx, month, 'paid');
    if (!run.payment) throw new Error(`The paid payroll of ${month} has no payment`);
    await checkMonthIsOpen(tx, run.payment.date, 'bu ödeme geri alınamaz');
    announcePayment(tx, reversalOf(run), run.payment, await payableOf(tx, run));
    return record(
      tx,
      { ...run, status: 'approved', payment: null },
      'unpaid',
      'bordrosunun ödemesi geri alındı',
    );
  });
}
