import { employeesImport, type ReportTable, type WageBasis } from '@ta/contracts';
import { money } from '@ta/domain';
import { importableTable, type Context } from '@ta/service-kit';
import { shownSalary, type EmployeeRecord } from '../employees/employee.model';

/** Private details and pay are left out for those who may not see them on screen. */
export function employeesTable(ctx: Context, employees: EmployeeRecord[]): ReportTable {
  const [isEditor, seesPay] = [ctx.can('personnel:edit'), ctx.can('payroll:manage')];
  const wageOn =
    (basis: WageBasis) =>
    (employee: EmployeeRecord): string | null => {
      const salary = shownSalary(employee, ctx.today());
      return salary?.basis === basis ? money.format(salary.amount) : null;
    };
  return importableTable(employeesImport, employees, {
    name: ({ name }) => name,
    startDate: ({ startDate }) => startDate,
    endDate: ({ endDate }) => endDate,
    department: ({ department }) => department,
    position: ({ position }) => position,
    email: ({ email }) => email,
    phone: ({ phone }) => phone,
    ...(isEditor && {
      nationalId: ({ nationalId }) => nationalId,
      birthDate: ({ birthDate }) => birthDate,
      leaveUsedBefore: ({ leaveUsedBefore }) => leaveUsedBefore,
      notes: ({ notes }) => notes,
    }),
    ...(seesPay && { gross: wageOn('gross'), net: wageOn('net'), iban: ({ pay }) => pay.iban }),
  });
}
