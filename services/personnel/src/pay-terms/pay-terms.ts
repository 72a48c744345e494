import type { PayTerms, PayTermsChanges, SalaryInput } from '@ta/contracts';
import { money, monthOf } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  invalidField,
  notFound,
  type Context,
  type Reader,
} from '@ta/service-kit';
import { advancesOwed } from '../advances/advance.model';
import { Employees, getEmployee, type EmployeeRecord } from '../employees/employee.model';
import { checkNotOnPayslip, Payslips } from '../payroll/run.model';

type Pay = EmployeeRecord['pay'];

const PAYSLIPS_SHOWN = 24;

export async function presentTerms(
  reader: Reader,
  { _id: employeeId, pay }: EmployeeRecord,
): Promise<PayTerms> {
  const payslips = await reader
    .db(Payslips)
    .find({ employeeId }, { sort: { month: -1 }, limit: PAYSLIPS_SHOWN });
  const owed = await advancesOwed(reader, { employeeId });
  return {
    ...pay,
    salaries: pay.salaries.map((salary) => ({ ...salary, amount: money.format(salary.amount) })),
    payslips: payslips.map(({ month, figures: { gross, net, payable } }) => ({
      month,
      gross: money.format(gross),
      net: money.format(net),
      payable: money.format(payable),
    })),
    advanceOwed: money.format(owed(employeeId)),
  };
}

/** The audit log says whose terms changed, never to what. */
function change(
  ctx: Context,
  id: string,
  basedOn: number | undefined,
  what: string,
  decide: (employee: EmployeeRecord, reader: Reader) => Pay | Promise<Pay>,
): Promise<PayTerms> {
  return ctx.command(async (tx) => {
    const employee = await getEmployee(tx, id);
    checkVersion(employee.pay, basedOn);
    const pay = { ...(await decide(employee, tx)), version: employee.pay.version + 1 };
    await tx.db(Employees).save({ ...employee, pay });
    tx.audit({ action: 'employee.pay-changed', recordId: id, summary: `${employee.name} için ${what}` });
    return presentTerms(tx, { ...employee, pay });
  });
}

export function changeTerms(
  ctx: Context,
  id: string,
  { version, ...changes }: PayTermsChanges,
): Promise<PayTerms> {
  return change(ctx, id, version, 'bordro bilgileri güncellendi', (employee) => {
    const pay = applyChanges(employee.pay, changes);
    if (pay.openingBase && !pay.openingYear)
      throw invalidField('openingYear', 'Devreden matrahın yılını girin');
    return pay.openingBase ? pay : { ...pay, openingYear: null };
  });
}

export function setSalary(
  ctx: Context,
  id: string,
  { from, amount, basis, version }: SalaryInput,
): Promise<PayTerms> {
  return change(ctx, id, version, 'ücret kaydı girildi', async ({ pay, startDate }, reader) => {
    if (from < monthOf(startDate)) throw invalidField('from', 'Ücret, işe giriş ayından önce başlayamaz');
    await checkNotOnPayslip(reader, id, from);
    const salaries = [
      ...pay.salaries.filter((each) => each.from !== from),
      { from, amount: money.parse(amount), basis },
    ];
    return { ...pay, salaries: salaries.sort((a, b) => b.from.localeCompare(a.from)) };
  });
}

export function removeSalary(ctx: Context, id: string, from: string): Promise<PayTerms> {
  return change(ctx, id, undefined, 'bir ücret kaydı silindi', async ({ pay }, reader) => {
    if (!pay.salaries.some((each) => each.from === from)) throw notFound('Ücret kaydı');
    await checkNotOnPayslip(reader, id, from);
    return { ...pay, salaries: pay.salaries.filter((each) => each.from !== from) };
  });
}
