import type { Employee, MemberLogin } from '@ta/contracts';
import { money } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { shownSalary, type EmployeeRecord } from './employee.model';

/** Every colleague may look an employee up, so private details and pay are each held back by permission. */
export function presentEmployee(ctx: Context, employee: EmployeeRecord, logins: MemberLogin[]): Employee {
  const {
    _id: id,
    name,
    email,
    phone,
    department,
    position,
    startDate,
    endDate,
    userId,
    createdBy,
    version,
  } = employee;
  const today = ctx.today();
  const login = logins.find((each) => each.id === userId);
  const salary = shownSalary(employee, today);
  const ifEditor = <T>(value: T): T | null => (ctx.can('personnel:edit') ? value : null);
  const ifPayroll = <T>(value: T): T | null => (ctx.can('payroll:manage') ? value : null);
  return {
    id,
    name,
    email,
    phone,
    department,
    position,
    startDate,
    endDate,
    status: endDate !== null && endDate < today ? 'left' : 'active',
    userId,
    roleId: login?.roleId ?? null,
    roleName: login?.roleName ?? null,
    canSignIn: login?.isActive ?? false,
    permissions: ifEditor(login?.permissions ?? []),
    nationalId: ifEditor(employee.nationalId),
    birthDate: ifEditor(employee.birthDate),
    notes: ifEditor(employee.notes),
    endReason: ifEditor(employee.endReason),
    leaveUsedBefore: ifEditor(employee.leaveUsedBefore),
    salary: ifPayroll(money.format(salary?.amount ?? 0n)),
    salaryBasis: ifPayroll(salary?.basis ?? 'gross'),
    companyId: ctx.companyId,
    createdBy,
    createdAt: employee.createdAt.toISOString(),
    updatedAt: employee.updatedAt.toISOString(),
    version,
  };
}
