import type { PersonKey } from '@ta/contracts';
import { monthOf, startOfMonth } from '@ta/domain';
import { dataRule, type Card, type Context, type DataPolicy, type Transaction } from '@ta/service-kit';
import { Employees, storeEmployee } from './employees/employee.model';
import { Leaves } from './leave/leave.model';
import { Runs } from './payroll/run.model';

async function* cards(ctx: Context): AsyncGenerator<Card> {
  for await (const { _id: id, name, department, position, email, phone, nationalId } of ctx
    .db(Employees)
    .each())
    yield {
      kind: 'employee',
      id,
      name,
      detail: `${department} · ${position}`,
      marks: { name, email, phone, number: nationalId },
    };
}

/** A payslip takes the name and identity number from the card, and the bank list the IBAN. */
async function obstacles(ctx: Context, { kind, id }: PersonKey): Promise<(string | false)[]> {
  const employee = kind === 'employee' ? await ctx.db(Employees).findById(id) : null;
  if (!employee) return [];
  const { startDate, endDate, pay } = employee;
  if (!endDate || endDate >= ctx.today()) return ['Hâlâ çalışıyor; önce işten çıkışını kaydedin.'];
  if (pay.salaries.length === 0) return [];

  const runs = await ctx.db(Runs).find({ month: { $gte: monthOf(startDate), $lte: monthOf(endDate) } });
  const isLastRunToCome =
    monthOf(endDate) >= monthOf(startOfMonth(ctx.today(), -1)) &&
    !runs.some(({ month }) => month === monthOf(endDate));
  return [
    (isLastRunToCome || runs.some(({ status }) => status !== 'paid')) &&
      'Ödenmemiş bordrosu var; önce son bordrosunu ödeyin.',
  ];
}

async function clearCard(tx: Transaction, { id }: PersonKey, alias: string): Promise<void> {
  const employee = await tx.db(Employees).findById(id);
  if (!employee) return;
  const blank = {
    email: null,
    phone: null,
    nationalId: null,
    birthDate: null,
    notes: null,
    endReason: null,
    userId: null,
  };
  await storeEmployee(tx, {
    ...employee,
    ...blank,
    name: alias,
    pay: { ...employee.pay, iban: null, disability: 'none' },
  });
}

export const dataPolicy: DataPolicy = {
  // For the whole service, so that a new model cannot leak pay.
  needs: 'payroll:manage',
  retention: 'payroll',
  cards,
  obstacles,
  clearCard,
  rules: [
    dataRule(Employees, { retention: () => null, erasable: ['notes'] }),
    dataRule(Leaves, { retention: () => null }),
  ],
};
