import * as z from 'zod';
import { DateInput, Decimal, Done, Id, MoneyInput, MonthInput, optional, VersionInput } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { listQuery, pageOf } from '../kit/lists';
import { ExportQuery } from '../kit/report-table';
import { defineApi } from '../kit/routes';
import { countUpTo, MAY_SEE_PAY } from './employees';

/** Every figure of a payslip, in the order that it is worked out. */
export const PAY_FIGURE_NAMES = {
  basePay: 'Normal ücret',
  overtimePay: 'Fazla mesai',
  holidayPay: 'Genel tatil çalışması',
  bonus: 'Prim ve ikramiye',
  gross: 'Brüt ücret',
  sgkBase: 'SGK matrahı',
  sgkEmployee: 'SGK işçi payı',
  unemploymentEmployee: 'İşsizlik işçi payı',
  disabilityDeduction: 'Engellilik indirimi',
  taxBase: 'Gelir vergisi matrahı',
  cumulativeTaxBase: 'Kümülatif matrah',
  incomeTaxComputed: 'Hesaplanan gelir vergisi',
  incomeTaxExemption: 'Gelir vergisi istisnası',
  incomeTax: 'Gelir vergisi',
  stampTaxComputed: 'Hesaplanan damga vergisi',
  stampTaxExemption: 'Damga vergisi istisnası',
  stampTax: 'Damga vergisi',
  net: 'Net ücret',
  bes: 'BES kesintisi',
  advance: 'Avans kesintisi',
  payable: 'Ödenecek',
  sgkEmployer: 'SGK işveren payı',
  unemploymentEmployer: 'İşsizlik işveren payı',
  incentive: 'SGK teşviki',
  cost: 'İşveren maliyeti',
} as const;
export type PayFigure = keyof typeof PAY_FIGURE_NAMES;

export function byPayFigure<T>(valueOf: (figure: PayFigure) => T): Record<PayFigure, T> {
  const figures = Object.keys(PAY_FIGURE_NAMES) as PayFigure[];
  return Object.fromEntries(figures.map((figure) => [figure, valueOf(figure)])) as Record<PayFigure, T>;
}

export const PayFigures = z.object(byPayFigure(() => Decimal));
export type PayFigures = z.infer<typeof PayFigures>;

/** What is particular to one employee in one month. */
export const PayExtras = z.strictObject({
  /** Above 45 hours a week, at 150%. */
  overtimeHours: optional(countUpTo(270, 'saat')),
  /** Between shorter contract hours and 45, at 125%. */
  extraHours: optional(countUpTo(270, 'saat')),
  holidayDays: optional(countUpTo(10, 'gün')),
  /** Unpaid days besides approved unpaid leave. */
  missingDays: optional(
    z.string().regex(/^([12]?\d|3[01])$/, 'Eksik gün 0 ile 31 arasında bir tam sayı olmalıdır'),
  ),
  /** Gross. */
  bonus: optional(MoneyInput),
  /** The most to take back; unless given, all that is owed and the net wage covers. */
  advanceLimit: optional(MoneyInput),
});
export type PayExtras = z.infer<typeof PayExtras>;
export const PayExtrasInput = PayExtras.extend({ version: VersionInput });

export const Payslip = PayFigures.extend({
  employeeId: z.string(),
  name: z.string(),
  days: z.int(),
  extras: PayExtras,
  warnings: z.array(z.string()),
}).meta({ id: 'Payslip' });
export type Payslip = z.infer<typeof Payslip>;

export const RUN_STATUS_NAMES = { draft: 'Taslak', approved: 'Onaylandı', paid: 'Ödendi' } as const;
export const RunStatus = z.enum(['draft', 'approved', 'paid']);
export type RunStatus = z.infer<typeof RunStatus>;

const RunHeading = z.object({ month: z.string(), status: RunStatus, paidOn: z.string().nullable() });

export const PayrollRun = RunHeading.extend({
  /** Its entries' document number in the journal. */
  number: z.string(),
  payslips: z.array(Payslip),
  totals: PayFigures,
  /** Those employed in the month who have no wage for it, while it is a draft. */
  leftOut: z.array(z.object({ id: z.string(), name: z.string() })),
  version: z.int(),
}).meta({ id: 'PayrollRun' });
export type PayrollRun = z.infer<typeof PayrollRun>;

export const StaffPaymentInput = z.strictObject({
  date: DateInput,
  method: z.enum(['bank', 'cash'], 'Ödeme şekli banka (bank) ya da nakit (cash) olmalıdır').default('bank'),
  /** That kind's default account unless given. */
  accountId: optional(Id),
});
export type StaffPaymentInput = z.infer<typeof StaffPaymentInput>;

export const RunInput = z.strictObject({ month: MonthInput });
const ByEmployee = RunInput.extend({ employeeId: Id });
const RUN = { method: 'POST', access: MAY_SEE_PAY, params: RunInput, reply: PayrollRun } as const;
const FILE = { ...RUN, method: 'GET', reply: FileBytes } as const;

export const payrollApi = defineApi('personnel', {
  listRuns: {
    method: 'GET',
    path: '/payroll/runs',
    summary: 'The monthly payrolls; a draft has no totals yet',
    access: MAY_SEE_PAY,
    query: listQuery(['month'], '-month').omit({ q: true }),
    reply: pageOf(
      RunHeading.extend({
        id: z.string(),
        summary: z.object({ headcount: z.int(), gross: Decimal, payable: Decimal, cost: Decimal }).nullable(),
      }),
    ),
  },
  createRun: {
    method: 'POST',
    path: '/payroll/runs',
    summary: "Opens a month's payroll as a draft",
    access: MAY_SEE_PAY,
    body: RunInput,
    reply: PayrollRun,
    status: 201,
  },
  getRun: {
    ...RUN,
    method: 'GET',
    path: '/payroll/runs/:month',
    summary: 'A payroll; a draft is worked out from the records as they are now',
  },
  deleteRun: {
    ...RUN,
    method: 'DELETE',
    path: '/payroll/runs/:month',
    summary: 'Deletes a draft',
    reply: Done,
  },
  setPayExtras: {
    ...RUN,
    method: 'PUT',
    path: '/payroll/runs/:month/payslips/:employeeId',
    summary: "Sets an employee's overtime, bonus, missing days and advance deduction in a draft",
    params: ByEmployee,
    body: PayExtrasInput,
  },
  approveRun: {
    ...RUN,
    path: '/payroll/runs/:month/approve',
    summary: 'Fixes the payslips and posts their summary; refused if the totals are no longer those seen',
    body: z.strictObject({ seen: z.strictObject({ payable: MoneyInput, cost: MoneyInput }).optional() }),
  },
  reopenRun: {
    ...RUN,
    path: '/payroll/runs/:month/reopen',
    summary: 'Makes the latest approved payroll a draft again, reversing its entry',
  },
  payRun: {
    ...RUN,
    path: '/payroll/runs/:month/payment',
    summary: 'Records the payment of an approved payroll',
    body: StaffPaymentInput,
  },
  undoRunPayment: {
    ...RUN,
    method: 'DELETE',
    path: '/payroll/runs/:month/payment',
    summary: "Reverses a payroll's payment",
  },
  getPayslipPdf: {
    ...FILE,
    path: '/payroll/runs/:month/payslips/:employeeId/pdf',
    summary: 'A payslip as a PDF',
    params: ByEmployee,
  },
  exportRun: {
    ...FILE,
    path: '/payroll/runs/:month/export',
    summary: 'A payroll as a table',
    query: ExportQuery,
  },
  exportBankList: {
    ...FILE,
    path: '/payroll/runs/:month/bank-list',
    summary: "An approved payroll's payment list for the bank, as XLSX",
  },
});
