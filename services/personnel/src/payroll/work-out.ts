import type { PayExtras, PayrollRun } from '@ta/contracts';
import { compareTurkish, endOfMonth, formatMonth, monthOf, startOfMonth, yearOf } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { advancesOwed } from '../advances/advance.model';
import { Employees, notLeftBefore, salaryIn, type EmployeeRecord } from '../employees/employee.model';
import { Leaves, overlapping } from '../leave/leave.model';
import { moneyOrZero } from '../wages/law';
import {
  computePayslip,
  daysWithin,
  insuredDays,
  presentFigures,
  totalsOf,
  type Figures,
} from '../wages/payslip';
import { readSettings, requireLaw } from '../wages/settings';
import { Payslips, sourceOf, sumByEmployee, type PayslipRecord, type RunRecord } from './run.model';

export interface Sheet {
  payslips: PayslipRecord[];
  leftOut: PayrollRun['leftOut'];
}

interface History {
  /** Last month, if it is in the same year and the employee has no payslip for it. */
  missedMonth: string | null;
  advanceLeft: bigint;
}

function warningsOn(
  { endDate }: EmployeeRecord,
  month: string,
  figures: Figures,
  history: History,
): string[] {
  const { missedMonth, advanceLeft } = history;
  const isLeaving = endDate !== null && monthOf(endDate) === month;
  return [
    missedMonth &&
      `${formatMonth(missedMonth)} bordrosu ve devreden vergi matrahı yok; gelir vergisi eksik çıkabilir.`,
    figures.gross < figures.sgkBase && 'Ücret asgari ücretin altında; aradaki farkın primini işveren öder.',
    isLeaving && advanceLeft > 0n && 'Çalışan ayrılıyor, ancak avansının tamamı kesilmedi.',
  ].filter((warning) => typeof warning === 'string');
}

/** A draft's payslips, from the records as they are now. */
async function workOut(reader: Reader, run: RunRecord): Promise<Sheet> {
  const { month } = run;
  const [first, last] = [`${month}-01`, endOfMonth(`${month}-01`)];
  const [year, lastMonth] = [yearOf(first), monthOf(startOfMonth(first, -1))];
  const settings = await readSettings(reader);
  const law = requireLaw(settings, month);
  const employees = await reader
    .db(Employees)
    .find({ startDate: { $lte: last }, ...notLeftBefore(first) }, { sort: { nameKey: 1 } });
  const unpaid = await reader
    .db(Leaves)
    .find({ kind: 'unpaid', status: 'approved', ...overlapping(first, last) });
  const bases = await sumByEmployee(
    reader.db(Payslips),
    { month: { $gte: `${year}-01`, $lt: month } },
    'figures.taxBase',
  );
  const lastMonths = await sumByEmployee(reader.db(Payslips), { month: lastMonth }, 'figures.gross');
  const owed = await advancesOwed(reader, { until: last });
  const allExtras = new Map<string, PayExtras>(
    run.extras.map(({ employeeId, values }) => [employeeId, values]),
  );

  const sheet: Sheet = { payslips: [], leftOut: [] };
  for (const employee of employees) {
    const { _id: employeeId, name, position, nationalId, startDate, endDate, pay } = employee;
    const salary = salaryIn(employee, month);
    if (!salary) {
      sheet.leftOut.push({ id: employeeId, name });
      continue;
    }
    const extras = allExtras.get(employeeId) ?? {};
    const away = unpaid
      .filter((leave) => leave.employeeId === employeeId)
      .reduce((days, { from, to }) => days + daysWithin(month, from, to), Number(extras.missingDays ?? 0));
    const days = insuredDays(month, daysWithin(month, startDate, endDate) - away);
    const hasOpening = pay.openingYear === year;
    const earlierBase = (bases.get(employeeId) ?? 0n) + (hasOpening ? moneyOrZero(pay.openingBase) : 0n);
    const advanceOwed = owed(employeeId);
    const figures = computePayslip(
      {
        ...pay,
        wage: salary.amount,
        basis: salary.basis,
        incentive: settings.incentive,
        days,
        earlierBase,
        advanceOwed,
        extras,
      },
      law,
    );

    const hasGap =
      lastMonth.startsWith(String(year)) && startDate < first && !lastMonths.has(employeeId) && !hasOpening;
    const history = { missedMonth: hasGap ? lastMonth : null, advanceLeft: advanceOwed - figures.advance };
    const person = { employeeId, name, position, nationalId, startDate, wageAccount: pay.wageAccount };
    const warnings = warningsOn(employee, month, figures, history);
    sheet.payslips.push({ _id: `${employeeId}:${month}`, month, ...person, days, extras, figures, warnings });
  }
  return sheet;
}

export async function sheetOf(reader: Reader, run: RunRecord): Promise<Sheet> {
  if (run.status === 'draft') return workOut(reader, run);
  const payslips = await reader.db(Payslips).find({ month: run.month });
  return { payslips: payslips.sort((a, b) => compareTurkish(a.name, b.name)), leftOut: [] };
}

export const sheetTotals = (payslips: PayslipRecord[]): Figures =>
  totalsOf(payslips.map(({ figures }) => figures));

export async function presentRun(reader: Reader, run: RunRecord): Promise<PayrollRun> {
  const { month, status, payment, version } = run;
  const { payslips, leftOut } = await sheetOf(reader, run);
  return {
    month,
    status,
    number: sourceOf(run).number,
    paidOn: payment?.date ?? null,
    payslips: payslips.map(({ employeeId, name, days, extras, warnings, figures }) => ({
      employeeId,
      name,
      days,
      extras,
      warnings,
      ...presentFigures(figures),
    })),
    totals: presentFigures(sheetTotals(payslips)),
    leftOut,
    version,
  };
}
