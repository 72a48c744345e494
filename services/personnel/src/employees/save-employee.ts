import {
  MAX_EMPLOYEES,
  type DepartureInput,
  type Employee,
  type EmployeeChanges,
  type EmployeeInput,
  type Refusal,
} from '@ta/contracts';
import { addDays, endOfMonth, fold, formatDate, money, monthOf, normaliseEmail } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  conflict,
  forbidden,
  invalidField,
  newId,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { isLive, Leaves } from '../leave/leave.model';
import { checkNotOnPayslip } from '../payroll/run.model';
import { Employees, getEmployee, newEmployee, storeEmployee, type EmployeeRecord } from './employee.model';
import { loginsOf, userIdOf } from './logins';
import { presentEmployee } from './present-employee';

export const tooManyEmployees = (): Refusal =>
  conflict('employee/too-many', `Bir şirkette en fazla ${MAX_EMPLOYEES} personel kaydı olabilir`);

export async function checkIsSound(reader: Reader, employee: EmployeeRecord): Promise<void> {
  const { _id, startDate, endDate, birthDate } = employee;
  if (birthDate && birthDate >= startDate)
    throw invalidField('birthDate', 'Doğum tarihi işe girişten önce olmalıdır');
  if (endDate && endDate < startDate)
    throw invalidField('endDate', 'Ayrılış tarihi işe girişten önce olamaz');

  // Someone who is hired again gets a second record, so only overlapping employments clash.
  const overlapping = {
    _id: { $ne: _id },
    $or: [{ endDate: null }, { endDate: { $gte: startDate } }],
    ...(endDate && { startDate: { $lte: endDate } }),
  };
  for (const [path, noun] of [
    ['email', 'e-posta adresi'],
    ['nationalId', 'kimlik numarası'],
  ] as const) {
    const other =
      employee[path] && (await reader.db(Employees).findOne({ ...overlapping, [path]: employee[path] }));
    if (other) throw conflict('employee/duplicate', `Bu ${noun} ${other.name} adına kayıtlı`, path);
  }

  const outside = [{ from: { $lt: startDate } }, ...(endDate ? [{ to: { $gt: endDate } }] : [])];
  const leave = await reader.db(Leaves).findOne({ employeeId: _id, ...isLive, $or: outside });
  if (leave) {
    const detail = `${formatDate(leave.from)} tarihinde başlayan izin çalışma süresinin dışında kalıyor; önce o izni iptal edin`;
    throw conflict('employee/leave-outside', detail);
  }
}

/** `satis` joins an existing `Satış` instead of founding a second department. */
async function spellDepartment(reader: Reader, { _id, department }: EmployeeRecord): Promise<string> {
  const known = await reader
    .db(Employees)
    .aggregate<{ _id: string }>([{ $match: { _id: { $ne: _id } } }, { $group: { _id: '$department' } }]);
  return known.find((each) => fold(each._id) === fold(department))?._id ?? department;
}

export async function saveEmployee(
  tx: Transaction,
  employee: EmployeeRecord,
  action: string,
  what: string,
): Promise<EmployeeRecord> {
  await checkIsSound(tx, employee);
  const stored = await storeEmployee(tx, { ...employee, department: await spellDepartment(tx, employee) });
  tx.audit({ action, recordId: stored._id, summary: `${stored.name} ${what}` });
  return stored;
}

/** An address, and the company's user who has it. */
async function addressOf(ctx: Context, typed: string | null | undefined): Promise<Partial<EmployeeRecord>> {
  if (typed === undefined) return {};
  const email = typed && normaliseEmail(typed);
  return { email, userId: await userIdOf(ctx, email) };
}

export async function hire(
  ctx: Context,
  { salary, salaryBasis = 'gross', ...input }: EmployeeInput,
): Promise<Employee> {
  if (salary && !ctx.can('payroll:manage')) throw forbidden('Ücret girmek için bordro yetkisi gerekir');
  await ctx.freshen('identity');
  const { name, department, position, startDate } = input;
  const blank = newEmployee({
    _id: newId(),
    name,
    department,
    position,
    startDate,
    createdBy: ctx.user.id,
    createdAt: ctx.now(),
  });
  const salaries = salary
    ? [{ from: monthOf(startDate), amount: money.parse(salary), basis: salaryBasis }]
    : [];
  const employee = applyChanges(blank, {
    ...input,
    ...(await addressOf(ctx, input.email)),
    pay: { ...blank.pay, salaries },
  });
  const logins = await loginsOf(ctx, [employee]);
  return ctx.command(async (tx) => {
    if ((await tx.db(Employees).count()) >= MAX_EMPLOYEES) throw tooManyEmployees();
    return presentEmployee(ctx, await saveEmployee(tx, employee, 'employee.hired', 'işe alındı'), logins);
  });
}

/** Refuses to move a first or last day across days that an approved payslip has counted. */
export async function checkDatesMayMove(
  reader: Reader,
  before: EmployeeRecord,
  after: EmployeeRecord,
): Promise<void> {
  const dayAfter = ({ endDate }: EmployeeRecord): string => addDays(endDate ?? endOfMonth('2099-12-01'), 1);
  for (const bounds of [
    [before.startDate, after.startDate],
    [dayAfter(before), dayAfter(after)],
  ]) {
    const [from = '', until = ''] = bounds.sort();
    if (from !== until) await checkNotOnPayslip(reader, before._id, from, addDays(until, -1));
  }
}

async function change(
  ctx: Context,
  id: string,
  { version, ...changes }: Partial<EmployeeRecord>,
  action: string,
  what: string,
): Promise<Employee> {
  const logins = await loginsOf(ctx, [applyChanges(await getEmployee(ctx, id), changes)]);
  return ctx.command(async (tx) => {
    const before = await getEmployee(tx, id);
    checkVersion(before, version);
    const after = applyChanges(before, changes);
    await checkDatesMayMove(tx, before, after);
    return presentEmployee(ctx, await saveEmployee(tx, after, action, what), logins);
  });
}

export async function updateEmployee(ctx: Context, id: string, changes: EmployeeChanges): Promise<Employee> {
  const address = await addressOf(ctx, changes.email);
  return change(ctx, id, { ...changes, ...address }, 'employee.updated', 'adlı çalışanın kaydı güncellendi');
}

export function recordDeparture(
  ctx: Context,
  id: string,
  { endDate, reason, version }: DepartureInput,
): Promise<Employee> {
  const what = `için ayrılış kaydedildi: ${formatDate(endDate)}`;
  return change(ctx, id, { endDate, endReason: reason, version }, 'employee.left', what);
}

export function undoDeparture(ctx: Context, id: string): Promise<Employee> {
  return change(ctx, id, { endDate: null, endReason: null }, 'employee.stayed', 'için ayrılış geri alındı');
}
